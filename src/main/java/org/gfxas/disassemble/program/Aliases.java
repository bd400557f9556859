package org.gfxas.disassemble.program;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The symbols that start at one place. However many they are, the first that covers an offset is found with no search. */
final class Aliases {
    // By the last offset covered. A label is left out if an earlier one covers as much.
    private final NavigableMap<Long, Label> local = new TreeMap<>();
    private final NavigableMap<Long, Label> fixed = new TreeMap<>();

    /** A variable covers its extent. In code, which an edit may stretch, a symbol covers only its own place. */
    void add(Label label, Area area) {
        long last = !area.isCode() && label.hasExtent() ? label.end() - 1 : label.offset();
        if (label.symbol().isLocal() && local.ceilingKey(last) == null) {
            local.put(last, label);
        }
        if (label.isFixed() && fixed.ceilingKey(last) == null) {
            fixed.put(last, label);
        }
    }

    @Nullable
    Label covering(long offset, boolean onlyLocal) {
        Map.Entry<Long, Label> found = (onlyLocal ? local : fixed).ceilingEntry(offset);
        return found == null ? null : found.getValue();
    }
}
