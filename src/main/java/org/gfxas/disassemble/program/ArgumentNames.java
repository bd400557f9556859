package org.gfxas.disassemble.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.Keys;
import org.gfxas.text.Printable;

/** What comments call a kernel's arguments. */
public final class ArgumentNames {
    /** The widest load has 16 words, and no sound kernel has more arguments in it than bytes. */
    private static final int MOST_NAMES = 64;

    private final NavigableMap<Long, List<Argument>> byOffset = new TreeMap<>();

    /** For each offset at which an argument starts, the one that ends last of those that start there or before. */
    private final NavigableMap<Long, Argument> furthest = new TreeMap<>();

    public ArgumentNames(List<Argument> arguments) {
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

    /** Its name, its kind if it is hidden, or else its index. */
    public static String of(Argument argument) {
        if (!argument.name().isEmpty()) {
            return Printable.brief(argument.name());
        }
        return argument.isHidden() ? argument.keys().string(Keys.VALUE_KIND).orElse("") : "arg" + argument.index();
    }

    /** Those that a read of the segment touches, each with the offset into it if the read starts further on. */
    public String within(long offset, long size) {
        List<String> names = new ArrayList<>();
        Map.Entry<Long, Argument> before = furthest.lowerEntry(offset);
        if (before != null && offset < before.getValue().end()) {
            names.add(of(before.getValue())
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
                names.add(of(argument));
            }
        }
        return String.join(", ", names);
    }
}
