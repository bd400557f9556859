package org.gfxas.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Whoever asked for a command. That is the command's own process, a client of the server, or, as in this class, other
 * code in the same JVM, which has no descriptors to offer and never goes away.
 */
public class Caller {
    private final Drafts drafts;

    Caller(Drafts drafts) {
        this.drafts = drafts;
    }

    /** Where the command's unfinished outputs are listed, to be removed if the JVM is told to end. */
    final Drafts drafts() {
        return drafts;
    }

    /** Fails if the caller has gone, after which the command must leave no trace. */
    void requireWaiting() throws IOException {}

    /** Comes before anything that would turn out differently in another process. Fails if this is another process. */
    void requireOwnProcess() throws IOException {}

    /** Fails unless the caller left this descriptor open. */
    Descriptor descriptor(int number) throws IOException {
        throw Descriptor.notOpen(number);
    }

    /** A path that leads to whatever standard input is. */
    Optional<Path> standardInput() {
        return Optional.empty();
    }
}
