package org.gfxas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Phaser;
import org.gfxas.cli.worker.Worker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WorkerTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private int serve(String requests) {
        Console console =
                new Console(folder, new ByteArrayInputStream(requests.getBytes(UTF_8)), out, err, Console.Screen.NONE);
        return Main.run(List.of("--persistent_worker", "-mcpu=gfx900"), console);
    }

    @Test
    void requestsWithNoIdAreAnsweredInOrder() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("box")).resolve("k.s"), "s_endpgm\n");
        assertEquals(0, serve("""
                {"arguments": ["-c", "k.s"], "sandboxDir": "box",
                 "inputs": [{"path": "k.s", "digest": "AA=="}]}
                {"arguments": ["check", "box/k.o"]}{"requestId": 3, "cancel": true}
                {"arguments": ["-E", "box/k.s"]}
                {"arguments": ["box/k.s", "-o", "-"]}
                {"arguments": ["-"]}
                {"arguments": ["--persistent_worker"]}
                """));
        assertEquals("""
                {"exitCode":0,"output":"","requestId":0}
                {"exitCode":0,"output":"","requestId":0}
                {"exitCode":0,"output":"\\ts_endpgm\\n","requestId":0}
                {"exitCode":2,"output":"gfxas: error: cannot write '-': a worker's answer holds only text; name a file with -o\\n","requestId":0}
                {"exitCode":2,"output":"gfxas: error: cannot read '-': a worker's standard input holds its requests; name a file\\n","requestId":0}
                {"exitCode":2,"output":"gfxas: error: a request cannot start another worker\\n","requestId":0}
                """, out.toString(UTF_8).replace("\\u0009", "\\t").replace("\\u000a", "\\n"));
    }

    @Test
    void aFlagFileIsReadInTheSandboxAndMayNameTheCommand() throws IOException {
        Path box = Files.createDirectory(folder.resolve("box"));
        Files.writeString(box.resolve("a b.s"), "s_endpgm\n");
        Files.writeString(box.resolve("flags"), "check\na b.s\n");
        assertEquals(0, serve("{\"arguments\": [\"--flagfile=flags\"], \"sandboxDir\": \"box\"}"));
        assertEquals("{\"exitCode\":0,\"output\":\"\",\"requestId\":0}\n", out.toString(UTF_8));
    }

    @Test
    void whatIsNoRequestEndsTheWorkerAfterItsAnswers() {
        assertEquals(2, serve("{\"arguments\": [\"--version\"], \"requestId\": 1}\n{\"arguments\": [3]}\n"));
        assertTrue(out.toString(UTF_8).endsWith("\"requestId\":1}\n"));
        assertEquals(
                "gfxas: error: the worker stops: line 2 is no work request: a string is expected\n",
                err.toString(UTF_8));
    }

    /** Neither ends before the other has begun. */
    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void requestsWithIdsRunAtOnce() throws IOException {
        Phaser both = new Phaser(2);
        new Worker((arguments, sandbox, output) -> both.arriveAndAwaitAdvance(), out)
                .serve(new ByteArrayInputStream("{\"requestId\": 1} {\"requestId\": 2}".getBytes(UTF_8)), 2);
        assertEquals(2, out.toString(UTF_8).lines().count());
    }
}
