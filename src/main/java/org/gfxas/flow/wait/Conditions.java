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

    private static final int MOST = 8;

    /** What holds after a block that writes some registers and is left by an outcome; null if it cannot be left so. */
    @Nullable
    Conditions further(ScalarSet written, @Nullable BranchCondition outcome) {
        Conditions left = all.isEmpty() ? this : after(written);
        if (outcome == null) {
            return left;
        }
        return left.contradict(outcome) ? null : left.with(outcome);
    }

    private boolean contradict(BranchCondition outcome) {
        for (BranchCondition known : all) {
            if (known.contradicts(outcome)) {
                return true;
            }
        }
        return false;
    }

    /** When there are too many, a new one is left out: forgetting an old one could keep a loop from settling. */
    private Conditions with(BranchCondition outcome) {
        if (all.size() == MOST || holds(outcome)) {
            return this;
        }
        List<BranchCondition> more = new ArrayList<>(all);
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
        if (all.isEmpty()) {
            return this;
        }
        List<BranchCondition> kept = new ArrayList<>();
        for (BranchCondition known : all) {
            if (other.holds(known)) {
                kept.add(known);
            }
        }
        return kept.size() == all.size() ? this : new Conditions(kept);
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
