package org.gfxas.check;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.metadata.Argument;

/** The bytes of a kernarg segment that some argument covers. */
final class ListedBytes {
    /** For each offset at which an argument starts, the furthest end of those that start there or before. */
    private final TreeMap<Long, Long> ends = new TreeMap<>();

    private long explicitEnd;

    ListedBytes(List<Argument> arguments) {
        for (Argument argument : arguments) {
            if (argument.size() > 0) {
                ends.put(argument.offset(), Math.max(argument.end(), ends.getOrDefault(argument.offset(), 0L)));
                explicitEnd = Math.max(explicitEnd, argument.isHidden() ? 0 : argument.end());
            }
        }
        long furthest = 0;
        for (Map.Entry<Long, Long> entry : ends.entrySet()) {
            furthest = Math.max(furthest, entry.getValue());
            entry.setValue(furthest);
        }
    }

    boolean touches(long offset, long size) {
        Map.Entry<Long, Long> before = ends.lowerEntry(offset + size);
        return before != null && before.getValue() > offset;
    }

    /** The offset just past the arguments that are not hidden. */
    long explicitEnd() {
        return explicitEnd;
    }
}
