package org.gfxas.cli.files;

import java.io.IOException;

/**
 * A file descriptor that a caller left open.
 *
 * @param flags as they were given to {@code open}, in Linux's numbering
 */
record OpenDescriptor(int number, int flags, long position) {
    static final int STANDARD_INPUT = 0;
    static final int STANDARD_OUTPUT = 1;
    static final int STANDARD_ERROR = 2;

    static final int READ_WRITE = 2;
    private static final int READ_ONLY = 0;
    private static final int WRITE_ONLY = 1;
    private static final int ACCESS = 3;
    private static final int APPEND = 1 << 10;
    private static final int CLOSE_ON_EXEC = 1 << 19;

    static IOException notOpen(int number) {
        return new IOException("descriptor " + number + " is not open");
    }

    void requireReadable() throws IOException {
        if ((flags & ACCESS) == WRITE_ONLY) {
            throw new IOException("descriptor " + number + " is not open for reading");
        }
    }

    void requireWritable() throws IOException {
        if ((flags & ACCESS) == READ_ONLY) {
            throw new IOException("descriptor " + number + " is not open for writing");
        }
    }

    /** Whether what the file holds must stay: it was opened to append, or has been written to. */
    boolean appends() {
        return (flags & APPEND) != 0 || position > 0;
    }

    boolean closesOnExec() {
        return (flags & CLOSE_ON_EXEC) != 0;
    }
}
