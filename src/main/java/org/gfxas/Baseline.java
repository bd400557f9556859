package org.gfxas;

import java.io.IOException;
import java.nio.file.Path;
import org.gfxas.driver.BaselineTable;
import org.gfxas.text.Encodings;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Findings that are known, and so are left out of a {@link Result}. A finding stays known when lines are added elsewhere
 * or its registers change, but one more of its kind is told.
 */
public final class Baseline {
    /** The first line of a baseline's text. */
    public static final String HEADING = "# gfxas baseline: findings that are known. Files are named from this folder.";

    /** Knows every finding. It serves the run that records a first baseline. */
    public static final Baseline EVERYTHING = new Baseline(null);

    final @Nullable BaselineTable table;

    private Baseline(@Nullable BaselineTable table) {
        this.table = table;
    }

    /**
     * Reads the text that a {@link Recorder} gave.
     *
     * @param folder the one in which the text lies, and from which it names files
     * @throws IOException if the input cannot be read
     * @throws IllegalArgumentException if it is no baseline; the message names the line
     */
    public static Baseline read(Input text, Path folder) throws IOException {
        BaselineTable table = new BaselineTable(folder);
        table.parse(text.name(), Utf8.decode(Encodings.normalize(text.file.content())));
        return new Baseline(table);
    }

    /** Collects the findings of results, those that a baseline has left out included. Threads may share one. */
    public static final class Recorder {
        private final BaselineTable table;

        /** Starts with no findings, for a text that will lie in this folder. */
        public Recorder(Path folder) {
            table = new BaselineTable(folder);
        }

        /** Adds the findings of a result. */
        public synchronized void add(Result result) {
            table.add(result.fingerprints());
        }

        /** Returns the baseline as sorted lines, which do not depend on the order of the results. */
        public synchronized String text() {
            return HEADING + "\n" + table.text();
        }
    }
}
