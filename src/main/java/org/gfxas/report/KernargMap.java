package org.gfxas.report;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.ArgumentIndex;
import org.jspecify.annotations.Nullable;

/** The kernarg segment from its first byte to its last. */
final class KernargMap {
    private KernargMap() {}

    /**
     * An argument, or bytes that none covers.
     *
     * @param overlaps whether an argument before it covers its first byte
     */
    record Range(long offset, long size, @Nullable Argument argument, boolean overlaps) {}

    static List<Range> of(KernelFacts kernel) {
        List<Range> spans = new ArrayList<>();
        long end = 0;
        for (Argument argument : ArgumentIndex.byOffset(kernel.arguments)) {
            pad(spans, end, argument.offset());
            boolean overlaps = argument.size() > 0 && argument.offset() >= 0 && argument.offset() < end;
            spans.add(new Range(argument.offset(), argument.size(), argument, overlaps));
            end = Math.max(end, Math.max(argument.offset(), argument.end()));
        }
        pad(spans, end, kernel.segmentSize());
        return spans;
    }

    private static void pad(List<Range> spans, long from, long to) {
        if (from < to) {
            spans.add(new Range(from, to - from, null, false));
        }
    }
}
