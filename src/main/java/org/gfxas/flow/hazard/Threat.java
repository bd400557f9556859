package org.gfxas.flow.hazard;

import org.gfxas.isa.decode.Access;

/**
 * An instruction that is still too near for some rows, by one of its registers. A {@link Window} changes its threats and
 * uses them again; those in a {@link Wake} are copies that never change.
 */
final class Threat {
    /** As {@link #call}: it was not carried into a function. */
    static final int OWN = -1;

    /** As {@link #call}: it came from some caller, and does not go back to any. */
    static final int ANY_CALLER = -2;

    /** No operand that overlaps a threat reaches further from it than this many pairs of registers. */
    private static final int REACH = 16;

    /** They all have one unit of distance. */
    long rows;

    int instruction;

    /** May be {@link Touches#NO_REGISTER}. */
    int access;

    /** The access of the step before, for a row with {@link org.gfxas.isa.Proviso#BOTH}. */
    int partner;

    int passes;
    int distance;

    /**
     * The pairs of registers around its result that a later matrix or scalar instruction has written again. That write
     * waits for this one, so not every source holds a reader against both, and only the strict check does.
     */
    long superseded;

    /** The block whose call carried it into a function. */
    int call;

    static boolean overlap(int one, int other) {
        return Access.first(one) < Access.first(other) + Access.count(other)
                && Access.first(other) < Access.first(one) + Access.count(one);
    }

    /** Whether an index or an unknown bank may move one onto the other. Only repair follows such operands. */
    static boolean mayCoincide(int one, int other) {
        return (Access.isDisplaced(one) || Access.isDisplaced(other))
                && (Access.isVgprs(one)
                        ? Access.isVgprs(other)
                        : Math.max(Access.first(one), Access.first(other)) < Access.VCC);
    }

    /** The bits of {@link #superseded} that stand for these registers. */
    long pairsOf(int other) {
        int first = (Access.first(other) >> 1) - (Access.first(access) >> 1) + REACH;
        long pairs = (1L << (Access.count(other) + 1 >> 1)) - 1;
        return first < 0 || first >= Long.SIZE ? 0 : pairs << first;
    }

    /** Takes an access of the second instruction. */
    boolean isSupersededFor(int other) {
        return (superseded & pairsOf(other == Touches.NO_REGISTER ? access : other)) != 0;
    }

    boolean isMatrixResult() {
        return passes != 0 && Access.writes(access);
    }

    void copyFrom(Threat other) {
        rows = other.rows;
        instruction = other.instruction;
        access = other.access;
        partner = other.partner;
        passes = other.passes;
        distance = other.distance;
        superseded = other.superseded;
        call = other.call;
    }

    Threat copy() {
        Threat copy = new Threat();
        copy.copyFrom(this);
        return copy;
    }
}
