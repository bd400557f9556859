package org.gfxas.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.gfxas.cli.files.Caller;
import org.gfxas.cli.files.Drafts;

/**
 * What a process would own. A command gets it as a value, so that many commands can run in one JVM.
 *
 * @param folder the absolute working folder
 * @param screen what the error stream leads to
 */
public record Console(Path folder, InputStream in, OutputStream out, OutputStream err, Screen screen, Caller caller) {
    /** For a command that other code in this JVM asks for. */
    public Console(Path folder, InputStream in, OutputStream out, OutputStream err, Screen screen) {
        this(folder, in, out, err, screen, new Caller(new Drafts()));
    }

    /** What shows the messages. */
    public enum Screen {
        /** A file or a pipe. */
        NONE,
        /** A terminal on which colour is not wanted. */
        PLAIN,
        COLOUR;

        /** Reads the launcher's word for it. The JVM cannot tell by itself where standard error leads. */
        static Screen named(String name) {
            for (Screen screen : values()) {
                if (screen.name().equals(name)) {
                    return screen;
                }
            }
            return NONE;
        }
    }
}
