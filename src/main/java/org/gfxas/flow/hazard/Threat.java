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

    /** They all have one unit of distance. */
    long rows;

    int instruction;

    /** May be {@link Touches#NO_REGISTER}. */
    int access;

    /** The access of the step before, for a row with {@link org.gfxas.isa.Proviso#BOTH}. */
    int partner;

    int passes;
    int distance;

    /** The block whose call carried it into a function. */
    int call;

    static boolean overlap(int one, int other) {
        return Access.first(one) < Access.first(other) + Access.count(other)
                && Access.first(other) < Access.first(one) + Access.count(one);
    }

    void copyFrom(Threat other) {
        rows = other.rows;
        instruction = other.instruction;
        access = other.access;
        partner = other.partner;
        passes = other.passes;
        distance = other.distance;
        call = other.call;
    }

    Threat copy() {
        Threat copy = new Threat();
        copy.copyFrom(this);
        return copy;
    }
}
