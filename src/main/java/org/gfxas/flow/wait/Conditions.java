package org.gfxas.flow.wait;

import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.scalar.BranchCondition;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes of the last few scalar comparisons on a path, as long as their registers stay unchanged.
 *
 * <p>Generated kernels skip a prefetch if a loop count is 0, and later skip its wait on the same test. A path that took
 * the prefetch cannot skip the wait, and these tell so.
 */
final class Conditions {
    static final Conditions NONE = new Conditions(new BranchCondition[0]);

    private static final int MOST = 24;

    /** The oldest first. */
    private final BranchCondition[] all;

    private Conditions(BranchCondition[] all) {
        this.all = all;
    }

    int size() {
        return all.length;
    }

    /** What holds after a block, if it is left by taking its branch or not; null if such a path cannot leave it so. */
    @Nullable
    Conditions further(BlockFacts block, ScalarSet written, boolean taken) {
        int kept = 0;
        for (int i = 0; i < all.length; i++) {
            kept |= all[i].reads(written) ? 0 : 1 << i;
        }
        Conditions left = keep(kept);
        for (int i = 0; i < block.flags().size(); i++) {
            left = left.with(block.flags().get(i));
        }
        for (int i = 0; i < block.ifTaken().size(); i++) {
            BranchCondition outcome =
                    taken ? block.ifTaken().get(i) : block.ifTaken().get(i).opposite();
            if (left.contradict(outcome)) {
                return null;
            }
            left = left.with(outcome);
        }
        return left;
    }

    @SuppressWarnings("ReferenceEquality") // Claims mostly share one object.
    boolean includes(Conditions other) {
        for (int i = 0; other != this && i < other.all.length; i++) {
            if (!holds(other.all[i])) {
                return false;
            }
        }
        return true;
    }

    /** This very object if the other holds all of it. */
    Conditions inCommonWith(Conditions other) {
        int kept = 0;
        for (int i = 0; i < all.length; i++) {
            kept |= other.holds(all[i]) ? 1 << i : 0;
        }
        return keep(kept);
    }

    private boolean contradict(BranchCondition outcome) {
        for (BranchCondition known : all) {
            if (known.left() == outcome.left() && known.contradicts(outcome)) {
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
        // Without the optimising compiler, Arrays.copyOfRange makes its array by reflection.
        BranchCondition[] more = new BranchCondition[Math.min(all.length + 1, MOST)];
        System.arraycopy(all, all.length + 1 - more.length, more, 0, more.length - 1);
        more[more.length - 1] = outcome;
        return new Conditions(more);
    }

    /** Takes a bit for each. */
    private Conditions keep(int kept) {
        if (Integer.bitCount(kept) == all.length) {
            return this;
        }
        BranchCondition[] fewer = new BranchCondition[Integer.bitCount(kept)];
        for (int i = 0, rest = kept; rest != 0; rest &= rest - 1) {
            fewer[i++] = all[Integer.numberOfTrailingZeros(rest)];
        }
        return new Conditions(fewer);
    }

    private boolean holds(BranchCondition outcome) {
        for (BranchCondition known : all) {
            if (known.left() == outcome.left() && known.isSameAs(outcome)) {
                return true;
            }
        }
        return false;
    }
}
