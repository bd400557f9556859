package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The list of instruction sets, and the notation for some of them. */
final class Sets {
    record Set(int index, String name, String family, List<String> processors) {}

    private final List<Set> all = new ArrayList<>();
    private final Map<String, BitSet> parsed = new HashMap<>();

    Sets(Tables tables) {
        for (List<String> row : tables.rows("sets.tbl", "set")) {
            all.add(new Set(all.size(), row.get(0), row.get(1), Tables.from(row, 2)));
        }
    }

    List<Set> all() {
        return all;
    }

    /** Whether text such as {@code gfx8..gfx90a,gfx11} includes the set. */
    boolean include(String text, Set set) {
        return parsed.computeIfAbsent(text, this::parse).get(set.index());
    }

    /** Prose for some sets: whole families by their name, and other sets by their processors. */
    String describe(BitSet members) {
        List<String> names = new ArrayList<>();
        for (Set set : all) {
            BitSet missing = named(set.family());
            missing.andNot(members);
            if (missing.isEmpty() && !names.contains(set.family())) {
                names.add(set.family());
            } else if (!missing.isEmpty() && members.get(set.index())) {
                names.addAll(set.processors());
            }
        }
        String last = names.remove(names.size() - 1);
        return names.isEmpty() ? last : String.join(", ", names) + " and " + last;
    }

    private BitSet parse(String text) {
        BitSet members = new BitSet();
        for (String run : Tables.split(text, ",")) {
            List<String> ends = Tables.split(run, "..");
            members.set(
                    named(ends.get(0)).nextSetBit(0),
                    named(ends.get(ends.size() - 1)).length());
        }
        return members;
    }

    private BitSet named(String name) {
        BitSet members = new BitSet();
        for (Set set : all) {
            members.set(set.index(), name.equals("all") || name.equals(set.name()) || name.equals(set.family()));
        }
        if (members.isEmpty()) {
            throw new IllegalArgumentException("sets.tbl has no set or family " + name);
        }
        return members;
    }
}
