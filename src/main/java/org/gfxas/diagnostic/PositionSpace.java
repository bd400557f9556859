package org.gfxas.diagnostic;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The positions of one run, from which each input's {@link SourceMap} takes its ranges. Inputs may be read at the same
 * time, so the numbers differ from run to run, and only those of one map have an order.
 */
public final class PositionSpace {
    private final AtomicLong taken = new AtomicLong();

    /** The position of the first of so many bytes. The one after the last belongs to them too. */
    int take(int size, int neededAt) {
        long end = taken.addAndGet(size + 1L);
        if (end > Integer.MAX_VALUE) {
            throw new SourceError(overflow(neededAt));
        }
        return (int) end - size - 1;
    }

    /** This depends on the inputs alone, while the input that met the end of the space depends on timing too. */
    public boolean hasOverflowed() {
        return taken.get() > Integer.MAX_VALUE;
    }

    public static Message overflow(int position) {
        return Message.error(position, "the sources and their expansions pass the limit of 2 GiB");
    }
}
