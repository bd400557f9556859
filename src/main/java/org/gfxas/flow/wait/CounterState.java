package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;

/**
 * What may be unfinished at the start or end of a block.
 *
 * @param claims in their order. Of those that compare as equal there are two at most, and the later one first.
 * @param path what holds on every path to here
 * @param modes the bits below that hold on every path to here
 */
record CounterState(List<PendingAccess> claims, ScalarState path, int modes) {
    /** The program itself waits between the vector ALU and memory. */
    static final int EXPERT_SCHEDULING = 1;

    static final int NOT_SKIPPING = 1 << 1;

    /** Without this, the hardware itself waits for {@code xcnt} before any instruction that does not go to memory. */
    static final int MULTI_GROUP_REPLAY = 1 << 2;

    /** The opposite of the expert mode. Where paths disagree, neither holds. */
    static final int USUAL_SCHEDULING = 1 << 3;

    static final CounterState AT_LAUNCH =
            new CounterState(List.of(), ScalarState.UNKNOWN, NOT_SKIPPING | USUAL_SCHEDULING);

    /** Compiled kernels turn multi-group replay on, and any of them may be the caller. */
    static final CounterState AT_CALL =
            new CounterState(List.of(), ScalarState.UNKNOWN, AT_LAUNCH.modes | MULTI_GROUP_REPLAY);

    /** The work of carrying it along an edge. */
    int weight() {
        int weight = 0;
        for (int i = 0, count = claims.size(); i < count; i++) {
            weight += 1 + claims.get(i).path().size();
        }
        return weight;
    }

    /** With no more than so many claims: those that the fewest operations have followed. */
    CounterState withLatest(int most) {
        int[] stamps = new int[claims.size()];
        for (int i = 0; i < stamps.length; i++) {
            stamps[i] = claims.get(i).stamp();
        }
        Arrays.sort(stamps);
        List<PendingAccess> latest = new ArrayList<>();
        for (PendingAccess claim : claims) {
            if (latest.size() < most && claim.stamp() >= stamps[Math.max(stamps.length - most, 0)]) {
                latest.add(claim);
            }
        }
        return new CounterState(latest, path, modes);
    }

    /** The claims of both; this very object if the other adds nothing. */
    @SuppressWarnings("ReferenceEquality") // That is how the parts say that nothing changed.
    CounterState join(CounterState other, Precision precision) {
        ScalarState common = path.join(other.path, precision);
        boolean changed = common != path || (modes & other.modes) != modes;
        List<PendingAccess> all = new ArrayList<>(claims.size());
        int theirs = 0;
        // Both lists are in order, so each claim is taken in at the end of the new one.
        for (PendingAccess own : claims) {
            while (theirs < other.claims.size() && other.claims.get(theirs).compareTo(own) < 0) {
                other.claims.get(theirs++).addTo(all, precision);
            }
            all.add(own);
        }
        for (; theirs < other.claims.size(); theirs++) {
            other.claims.get(theirs).addTo(all, precision);
        }
        return changed || !PendingAccess.areSame(all, claims)
                ? new CounterState(all, common, modes & other.modes)
                : this;
    }
}
