package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.List;

/**
 * What may be unfinished at the start or end of a block.
 *
 * @param claims in their order, and no two that compare as equal
 * @param conditions what holds on every path to here
 * @param modes the bits below that hold on every path to here
 */
record InFlight(List<Claim> claims, Conditions conditions, int modes) {
    /** The program itself waits between the vector ALU and memory. */
    static final int EXPERT_SCHEDULING = 1;

    static final int NOT_SKIPPING = 1 << 1;

    static final InFlight NOTHING = new InFlight(List.of(), Conditions.NONE, NOT_SKIPPING);

    /** The claims of both; this very object if the other adds nothing. */
    @SuppressWarnings("ReferenceEquality") // That is how the parts say that nothing changed.
    InFlight join(InFlight other) {
        Conditions common = conditions.inCommonWith(other.conditions);
        boolean changed = common != conditions || (modes & other.modes) != modes;
        List<Claim> all = new ArrayList<>(Math.max(claims.size(), other.claims.size()));
        int theirs = 0;
        for (Claim own : claims) {
            while (theirs < other.claims.size() && other.claims.get(theirs).compareTo(own) < 0) {
                all.add(other.claims.get(theirs++));
            }
            boolean shared =
                    theirs < other.claims.size() && other.claims.get(theirs).compareTo(own) == 0;
            Claim joined = shared ? own.join(other.claims.get(theirs++)) : own;
            changed |= joined != own;
            all.add(joined);
        }
        all.addAll(other.claims.subList(theirs, other.claims.size()));
        return changed || all.size() > claims.size() ? new InFlight(all, common, modes & other.modes) : this;
    }
}
