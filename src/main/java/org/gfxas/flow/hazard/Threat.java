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
     * For the result of a matrix instruction, the pairs of registers around it that later ones write. LLVM 22 holds an
     * operand only against the last matrix result that it overlaps; those before it are left to the strict check.
     */
    long shade;

    /** The block whose call carried it into a function. */
    int call;

    static boolean overlap(int one, int other) {
        return Access.first(one) < Access.first(other) + Access.count(other)
                && Access.first(other) < Access.first(one) + Access.count(one);
    }

    /** The bits of {@link #shade} that stand for these registers. */
    long shadeOf(int other) {
        int first = (Access.first(other) >> 1) - (Access.first(access) >> 1) + REACH;
        long pairs = (1L << (Access.count(other) + 1 >> 1)) - 1;
        return first < 0 || first >= Long.SIZE ? 0 : pairs << first;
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
        shade = other.shade;
        call = other.call;
    }

    Threat copy() {
        Threat copy = new Threat();
        copy.copyFrom(this);
        return copy;
    }
}
