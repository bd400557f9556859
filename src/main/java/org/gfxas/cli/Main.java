package org.gfxas.cli;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The entry point of the {@code gfxas} command. */
public final class Main {
    private Main() {}

    /** Runs one command and returns its exit status. */
    public static int run(List<String> arguments, Console console) {
        new PrintStream(console.err(), true, StandardCharsets.UTF_8).println("gfxas: error: cannot run " + arguments);
        return 2;
    }
}
