package org.gfxas.disassemble.recover;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.metadata.Argument;

/** Finds the arguments that a load reads, though they may overlap and be listed in any order. */
final class ArgumentIndex {
    /** The widest load has 16 words, and no sound kernel has more arguments in it than bytes. */
    private static final int MOST_NAMES = 64;

    private final NavigableMap<Long, List<Argument>> byOffset = new TreeMap<>();

    /** For each offset at which an argument starts, the one that ends last of those that start there or before. */
    private final NavigableMap<Long, Argument> furthest = new TreeMap<>();

    ArgumentIndex(List<Argument> arguments) {
        for (Argument argument : arguments) {
            if (argument.size() > 0) {
                byOffset.putIfAbsent(argument.offset(), new ArrayList<>());
                byOffset.floorEntry(argument.offset()).getValue().add(argument);
            }
        }
        Argument last = null;
        for (List<Argument> together : byOffset.values()) {
            for (Argument argument : together) {
                last = last == null || argument.end() > last.end() ? argument : last;
                furthest.put(argument.offset(), last);
            }
        }
    }

    /** Those that a read of the segment touches, each with the offset into it if the read starts further on. */
    String within(long offset, long size) {
        List<String> names = new ArrayList<>();
        Map.Entry<Long, Argument> before = furthest.lowerEntry(offset);
        if (before != null && offset < before.getValue().end()) {
            names.add(before.getValue().shortLabel()
                    + Literals.addend(offset - before.getValue().offset()));
        }
        for (Map.Entry<Long, List<Argument>> together : byOffset.tailMap(offset).entrySet()) {
            if (Long.compareUnsigned(together.getKey() - offset, size) >= 0) {
                break;
            }
            for (Argument argument : together.getValue()) {
                if (names.size() == MOST_NAMES) {
                    return String.join(", ", names) + ", ...";
                }
                names.add(argument.shortLabel());
            }
        }
        return String.join(", ", names);
    }
}
