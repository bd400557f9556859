package org.gfxas.flow.timing;

import java.util.EnumSet;
import java.util.Set;

/** What a pass may take for granted where it cannot know, or where the sources disagree. */
public final class Assumptions {
    /** For a check, which claims only what it can show. */
    public static final Assumptions BEST = new Assumptions(EnumSet.allOf(Assumption.class));

    /** For whatever changes code. */
    public static final Assumptions WORST = new Assumptions(EnumSet.noneOf(Assumption.class));

    public enum Assumption {
        /** Code that no edge shows waits for all that it needs, and takes long enough. So does code past a bound on work. */
        UNSEEN_CODE_IS_RIGHT,
        /** An operand that an index or an unknown bank displaces meets nothing, nor does the tail of a block transfer. */
        UNCERTAIN_OPERANDS_ARE_UNUSED,
        /** A hazard that only some source demands is no sure fault, so the analysis does not go on from its cure. */
        STRICT_RULES_ARE_CAUTION,

        /** A full counter stalls the next operation, so one with that many after it has finished. */
        FULL_COUNTER_STALLS,
        /** A wait can count the operations of one kind while others share the counter. LLVM then waits for 0. */
        KINDS_COUNT_APART,
        /** LDS results arrive in order, and so do the reads of sources by one kind of memory instruction. */
        ONE_QUEUE_KEEPS_ORDER,
        /** A load into half a register leaves the other half, unless the target says {@code sramecc+}. */
        ECC_IS_OFF,
        /** Where {@code flat} is the only way to global memory, it does not go to LDS. */
        FLAT_IS_GLOBAL,
        /** An access to LDS meets no other where its address, or whether its lane is on, is not known. */
        UNKNOWN_ADDRESSES_DIFFER,
        /** A path may not run where it depends on two branches on related values, or lies past a bound on work. */
        DOUBTFUL_PATHS_DO_NOT_RUN,
        /** Two accesses of one wave to LDS keep their order where that is likely, though no manual says so. */
        LIKELY_ORDERS_HOLD,
        /** An instruction that {@code s_setvskip} may skip is counted, unless its own block turns that on. */
        SKIPPING_IS_LOCAL,
        /** Waves that run apart decide the same tests alike, and those that meet at a barrier have come the same way. */
        WAVES_KEEP_STEP,
        /** After {@code exec} has changed, an access is for the lanes that the load left out. */
        OTHER_LANES_ARE_MEANT,
        /** It does not matter which of two results stays in a register that nothing reads. */
        DEAD_LOADS_ARE_HARMLESS,
        /** A prefetch that races for its address only fetches the wrong line. */
        PREFETCHES_ARE_HARMLESS,
        /** The hardware itself waits for {@code xcnt} wherever LLVM counts on that. */
        HARDWARE_AWAITS_TRANSLATION,
        /** The expert scheduling mode is off unless every path has turned it on. */
        SCHEDULING_IS_USUAL,
        /** A wait at a barrier is for the barrier that was signalled, unless it is seen to name another. */
        BARRIERS_PAIR_UP
    }

    private final Set<Assumption> granted;

    private Assumptions(Set<Assumption> granted) {
        this.granted = granted;
    }

    public boolean grant(Assumption assumption) {
        return granted.contains(assumption);
    }
}
