package org.gfxas;

import java.util.Objects;

/** What a diagnostic is about: a character in a source, or a file as a whole. */
public sealed interface Place {
    /** Returns the name of the input or of the included file. */
    String file();

    /**
     * A character in a source.
     *
     * @param file the name of the input or of the included file
     * @param line the line, counted from 1
     * @param column the column, counted from 1 in code points
     * @param lineText the whole line, without its ending
     */
    record InSource(String file, int line, int column, String lineText) implements Place {
        /** Refuses a line or column below 1. */
        public InSource {
            Objects.requireNonNull(file);
            Objects.requireNonNull(lineText);
            if (line < 1 || column < 1) {
                throw new IllegalArgumentException("lines and columns count from 1, not " + line + ":" + column);
            }
        }

        /** Returns {@code file:line:column}. */
        @Override
        public String toString() {
            return file + ":" + line + ":" + column;
        }
    }

    /**
     * A file as a whole, such as a code object.
     *
     * @param file the name of the input
     */
    record WholeFile(String file) implements Place {
        /** Refuses null. */
        public WholeFile {
            Objects.requireNonNull(file);
        }

        /** Returns the file's name. */
        @Override
        public String toString() {
            return file;
        }
    }
}
