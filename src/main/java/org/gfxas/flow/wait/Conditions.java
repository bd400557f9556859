package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.scalar.BranchCondition;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes of the last few scalar comparisons on a path, as long as their registers stay unchanged.
 *
 * <p>Generated kernels skip a prefetch if a loop count is 0, and later skip its wait on the same test. A path that took
 * the prefetch cannot skip the wait, and these tell so.
 */
record Conditions(List<BranchCondition> all) {
    static final Conditions NONE = new Conditions(List.of());

    private static final int MOST = 16;

    /** What holds after a block, if it is left by taking its branch or not; null if such a path cannot leave it so. */
    @Nullable
    Conditions further(BlockFacts block, ScalarSet written, boolean taken) {
        Conditions left = all.isEmpty() ? this : after(written);
        for (BranchCondition flag : block.flags()) {
            left = left.with(flag);
        }
        for (BranchCondition ifTaken : block.ifTaken()) {
            BranchCondition outcome = taken ? ifTaken : ifTaken.opposite();
            if (left.contradict(outcome)) {
                return null;
            }
            left = left.with(outcome);
        }
        return left;
    }

    @SuppressWarnings("ReferenceEquality") // Claims mostly share one object.
    boolean includes(Conditions other) {
        for (int i = 0; other != this && i < other.all.size(); i++) {
            if (!holds(other.all.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean contradict(BranchCondition outcome) {
        for (BranchCondition known : all) {
            if (known.contradicts(outcome)) {
                return true;
            }
        }
        return false;
    }

    /** When there are too many, the oldest goes. */
    private Conditions with(BranchCondition outcome) {
        if (holds(outcome)) {
            return this;
        }
        List<BranchCondition> more = new ArrayList<>(all.subList(all.size() == MOST ? 1 : 0, all.size()));
        more.add(outcome);
        return new Conditions(more);
    }

    private Conditions after(ScalarSet written) {
        List<BranchCondition> kept = new ArrayList<>();
        for (BranchCondition known : all) {
            if (!known.reads(written)) {
                kept.add(known);
            }
        }
        return kept.size() == all.size() ? this : new Conditions(kept);
    }

    /** This very object if the other holds all of it. */
    Conditions inCommonWith(Conditions other) {
        if (other.includes(this)) {
            return this;
        }
        List<BranchCondition> kept = new ArrayList<>();
        for (BranchCondition known : all) {
            if (other.holds(known)) {
                kept.add(known);
            }
        }
        return new Conditions(kept);
    }

    private boolean holds(BranchCondition outcome) {
        for (BranchCondition known : all) {
            if (known.isSameAs(outcome)) {
                return true;
            }
        }
        return false;
    }
}
