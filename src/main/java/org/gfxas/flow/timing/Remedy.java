package org.gfxas.flow.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Waits;

/**
 * Instructions to put before one that comes too soon. They stand in the order of these components.
 *
 * @param waits the value to which each counter must fall
 * @param lines whole instructions, such as {@code v_nop}
 * @param waitStates how many {@code s_nop} must add to those that the others supply
 */
public record Remedy(Map<Counter, Integer> waits, List<String> lines, int waitStates) {
    public static final Remedy NONE = new Remedy(Map.of(), List.of(), 0);

    /** As lines of a source. */
    public List<String> spell(Waits spelling) {
        List<String> all = new ArrayList<>(spelling.waitsFor(waits));
        all.addAll(lines);
        all.addAll(spelling.idlesFor(waitStates));
        return all;
    }
}
