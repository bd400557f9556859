package org.gfxas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One real server, with the real launcher as its client, and with a client that follows the protocol by hand. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.SAME_THREAD)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ServerTest {
    private static final String HEAP = "-Xmx64m";

    private Installation installation;
    private Path home;

    @TempDir
    Path folder;

    @BeforeAll
    void start(@TempDir Path scratch) throws Exception {
        home = scratch;
        installation = new Installation(home);
        installation.check(home, "GFXAS_JAVA_OPTIONS=" + HEAP + " \"$GFXAS\" server start");
    }

    @AfterAll
    void stop() throws Exception {
        installation.check(home, "\"$GFXAS\" server stop");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k.s -MD",
                "-c - -o - <k.s",
                "-E k.s -o /dev/stderr",
                "-E k.s -o /dev/stdout",
                "k.s -o /dev/null",
                "--output-dir many -j2 k.s bad.s",
                "--diagnostics-format=json bad.s",
                "- -o k.s <k.s",
                "k.s -o /dev/stdout >>k.s",
                "k.s -o new/",
                "absent.s",
                "@arguments",
                "--flagfile=flags",
                "--unknown",
                "--version"
            })
    void aServedCommandDoesWhatAnUnservedOneDoes(String line) throws Exception {
        check("""
                echo bad >bad.s && echo '-c k.s' >arguments && printf 'k.s\\n-o\\na b' >flags
                for way in served alone; do
                    mkdir $way && cp k.s bad.s arguments flags $way
                    (cd $way && $way >out 2>err %s || echo $? >status)
                done
                diff -r served alone
                """.formatted(line));
    }

    @Test
    void whatOnlyTheClientCanOpenIsHandedOver() throws Exception {
        check("""
                ln -s /dev/stdin in.s && ln -s /proc/self/cwd here && mkfifo pipe.s
                echo '.include "in.s"' >include.s && echo in.s >arguments
                for line in in.s include.s @arguments here/k.s; do
                    handed_over --raw-text $line -o out <k.s
                    gfxas --raw-text $line -o out <k.s
                    holds out good
                    rm out
                done
                handed_over pipe.s
                handed_over k.s -o /dev/fd/3 3>out
                handed_over --output-dir here/many k.s
                [ ! -e many ]
                """);
    }

    @Test
    void aBatchStartsAgainUnlessItHasPrintedMuch() throws Exception {
        check("""
                echo '.include "/dev/stdin"' >include.s
                gfxas -E -j1 k.s include.s >out <k.s
                [ "$(grep -c good out)" = 2 ]
                printf '.rept 200000\\ns_nop 0\\n.endr\\n' >long.s
                status 1 served -E -j1 k.s long.s include.s >out 2>err <k.s
                says "try again after 'gfxas server stop'"
                [ "$(grep -c good out)" = 1 ]
                """);
    }

    @Test
    void inputThatCannotBeCopiedWholeIsNotAssembled() throws Exception {
        check("""
                yes 's_nop 7' | head -n 1000 >long.s
                (trap '' XFSZ && ulimit -f 2 && status 2 served - -o out <long.s 2>err)
                says 'cannot copy standard input'
                status 2 served - -o out <. 2>err
                says 'cannot copy standard input'
                status 2 gfxas - -o out <&- 2>err
                says 'descriptor 0 is not open'
                [ ! -e out ]
                """);
    }

    @Test
    void otherJavaOptionsGetAJvmOfTheirOwn() throws Exception {
        check("""
                export GFXAS_JAVA_OPTIONS=%s
                served k.s
                GFXAS_JAVA_OPTIONS=-Xmx1g
                handed_over k.s
                unset GFXAS_JAVA_OPTIONS
                export JAVA_TOOL_OPTIONS=-Xmx1g
                handed_over k.s
                """.formatted(HEAP));
    }

    @Test
    void aCommandTooLargeForTheServersHeapRunsByItself() throws Exception {
        check("""
                echo '.fill 1 << 25, 1, 1' | gfxas --raw-text - -o out
                [ "$(wc -c <out)" = 33554432 ]
                rm out
                echo '.fill 1 << 25, 1, 1' | handed_over --raw-text - -o out
                served k.s
                """);
    }

    @Test
    void theCallsComeInTheirOrder() throws Exception {
        assertEquals(List.of("wait", "in", "wait", "err", "exit 0"), converse(request("-", "-o", "out"), 5));
        assertEquals("good", Files.readString(folder.resolve("out")));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aClientThatGoesAtAnyCallChangesNoFile(int calls) throws Exception {
        Files.writeString(folder.resolve("out"), "newer");
        converse(request("-", "-o", "out", "-MD"), calls);
        assertEquals("newer", Files.readString(folder.resolve("out")));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(folder.resolve("out")), files.toList());
        }
    }

    @Test
    void aDamagedRequestIsRefused() throws Exception {
        String whole = request("-", "-o", "out");
        for (String damaged : List.of("", "22\n", whole.substring(0, whole.length() - 2), "x" + whole)) {
            assertEquals(List.of("refuse"), converse(damaged, 1));
        }
    }

    private void check(String script) throws Exception {
        installation.check(folder, script);
    }

    private String request(String... arguments) throws IOException {
        String umask = new String(
                new ProcessBuilder("sh", "-c", "umask").start().getInputStream().readAllBytes(), UTF_8);
        List<String> fields =
                new ArrayList<>(List.of("" + ProcessHandle.current().pid(), "", "", "" + folder, "NONE"));
        fields.addAll(List.of("-mcpu=gfx942", "--raw-text"));
        fields.addAll(List.of(arguments));
        return umask + String.join("\0", fields) + "\0";
    }

    /** Goes away on hearing the last of so many calls, and returns them when the server has freed the slot. */
    private List<String> converse(String request, int count) throws Exception {
        Path server = installation.serverFolder();
        String slot = server.resolve(Files.readString(server.resolve("pid")).strip()) + "/31.";
        Path claim = Files.writeString(Path.of(slot + "request"), request, StandardOpenOption.CREATE_NEW);
        List<String> heard = new ArrayList<>();
        try (OutputStream answers = new FileOutputStream(slot + "answers");
                BufferedReader calls = Files.newBufferedReader(Path.of(slot + "calls"))) {
            while (heard.size() < count) {
                if (!heard.isEmpty() && heard.get(heard.size() - 1).equals("in")) {
                    Files.writeString(Path.of(slot + "in"), ".warning \"w\"\n.ascii \"good\"\n");
                }
                answers.write('\n');
                heard.add(calls.readLine());
            }
        }
        while (Files.exists(claim)) {
            Thread.sleep(10);
        }
        return heard;
    }
}
