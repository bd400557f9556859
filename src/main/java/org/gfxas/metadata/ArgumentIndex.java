package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Finds the arguments that a read of the kernarg segment touches. A file may list thousands, in any order and on top of
 * each other, so a read at offset 40 may lie in a struct at offset 0 although a later argument ends at 12.
 */
public final class ArgumentIndex {
    private final List<Argument> sorted = new ArrayList<>();

    /** For each offset at which an argument starts, the place in {@link #sorted} of the first that does. */
    private final NavigableMap<Long, Integer> first = new TreeMap<>();

    /** For the same offsets, the argument that ends last of those that start there or before. */
    private final NavigableMap<Long, Argument> furthest = new TreeMap<>();

    public ArgumentIndex(List<Argument> arguments) {
        Argument last = null;
        for (Argument argument : byOffset(arguments)) {
            if (argument.size() > 0) {
                last = last == null || argument.end() > last.end() ? argument : last;
                furthest.put(argument.offset(), last);
                first.putIfAbsent(argument.offset(), sorted.size());
                sorted.add(argument);
            }
        }
    }

    /** Those with the same offset keep their order. */
    public static List<Argument> byOffset(List<Argument> arguments) {
        List<Argument> copy = new ArrayList<>(arguments);
        copy.sort((one, other) -> Long.compare(one.offset(), other.offset()));
        return copy;
    }

    public boolean touches(long offset, long size) {
        return !within(offset, size, 1).isEmpty();
    }

    /** Up to a number of the arguments that a read touches. Only the first can start before it. */
    public List<Argument> within(long offset, long size, int most) {
        List<Argument> found = new ArrayList<>();
        Map.Entry<Long, Argument> before = furthest.lowerEntry(offset);
        if (before != null && offset < before.getValue().end()) {
            found.add(before.getValue());
        }
        Map.Entry<Long, Integer> start = first.ceilingEntry(offset);
        for (Argument argument : sorted.subList(start == null ? sorted.size() : start.getValue(), sorted.size())) {
            if (found.size() == most || Long.compareUnsigned(argument.offset() - offset, size) >= 0) {
                break;
            }
            found.add(argument);
        }
        return found;
    }
}
