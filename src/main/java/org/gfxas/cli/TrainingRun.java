package org.gfxas.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.gfxas.cli.files.Scratch;

/** Runs typical commands on a sample, so that a class cache learns what to hold and a server starts warm. */
final class TrainingRun {
    private static final List<String> COMMANDS = List.of(
            "-mcpu=gfx942 k.s -o k.hsaco -MD",
            "-mcpu=gfx942 -defsym=STEPS=2 -g -c k.s -o k.o",
            "-mcpu=gfx942 -defsym=STEPS=2 -defsym=FAULT=1 k.s",
            "-mcpu=gfx942 -defsym=STEPS=2 -defsym=SIGNATURE=1 k.s",
            "-mcpu=gfx942 -j2 --output-dir out k.s ./other.s",
            "--build-id k.o -o k.hsaco",
            "check k.hsaco",
            "inspect --json k.hsaco");

    private TrainingRun() {}

    /** Returns the exit statuses of the last round. */
    static int[] run(int rounds) throws IOException {
        Path folder = Files.createTempDirectory("gfxas");
        try (InputStream sample = Objects.requireNonNull(TrainingRun.class.getResourceAsStream("training.s"))) {
            Files.copy(sample, folder.resolve("k.s"));
            Files.writeString(folder.resolve("other.s"), ".set STEPS, 2\n.include \"k.s\"\n");
            OutputStream nowhere = OutputStream.nullOutputStream();
            Console console = new Console(folder, InputStream.nullInputStream(), nowhere, nowhere, Console.Screen.NONE);
            int[] statuses = new int[COMMANDS.size()];
            for (int i = 0; i < rounds * statuses.length; i++) {
                statuses[i % statuses.length] =
                        Main.run(List.of(COMMANDS.get(i % statuses.length).split(" ", -1)), console);
            }
            return statuses;
        } finally {
            Scratch.delete(folder);
        }
    }
}
