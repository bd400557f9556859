package org.gfxas;

import java.util.List;
import java.util.Optional;

/**
 * How two images differ, from {@link Gfxas#diff}.
 *
 * @param result the messages; its output is the differences as text
 * @param all empty if the images are the same, or if there was an error
 */
public record Differences(Result result, List<Difference> all) {
    /**
     * One part that differs.
     *
     * @param codeObject which one of two containers, as in {@code bundle 2, gfx942}
     * @param kernel the kernel whose code, descriptor or metadata it is
     * @param summary the part, for a person to read
     * @param lines hunks as in a unified diff; empty if the summary says it all
     */
    public record Difference(Optional<String> codeObject, Optional<String> kernel, String summary, List<String> lines) {
        /** Copies the list. */
        public Difference {
            lines = List.copyOf(lines);
        }
    }

    /** Copies the list. */
    public Differences {
        all = List.copyOf(all);
    }
}
