package org.gfxas.check.flow;

/** What some code may do, summed over its instructions. */
final class Reach {
    static final int NO_EXIT = -1;
    static final int ANY_EXIT = ScalarState.REGISTERS;

    // Each peak has a count of registers above a word; of two peaks, the greater has more, or as many earlier.
    long vgpr;
    long agpr;
    long sgpr;

    boolean loads;
    boolean allocatesVgprs;
    /** The one SGPR through which all its jumps to unknown places go, as a function's returns do. */
    int exit = NO_EXIT;

    private long writtenLow;
    private long writtenHigh;

    static int count(long peak) {
        return (int) (peak >>> Integer.SIZE);
    }

    static int word(long peak) {
        return Integer.MAX_VALUE - (int) peak;
    }

    boolean writes(int register) {
        return ((register < Long.SIZE ? writtenLow : writtenHigh) >>> register & 1) != 0;
    }

    void add(int word, long footprint) {
        int place = Integer.MAX_VALUE - word;
        vgpr = Math.max(vgpr, (long) Footprint.vgprs(footprint) << Integer.SIZE | place);
        agpr = Math.max(agpr, (long) Footprint.agprs(footprint) << Integer.SIZE | place);
        sgpr = Math.max(sgpr, (long) Footprint.sgprs(footprint) << Integer.SIZE | place);
        int first = Footprint.firstWritten(footprint);
        for (int register = first + Footprint.written(footprint) - 1; register >= first; register--) {
            writtenLow |= register < Long.SIZE ? 1L << register : 0;
            writtenHigh |= register < Long.SIZE ? 0 : 1L << register;
        }
        Role role = Footprint.role(footprint);
        if (role != Role.PLAIN) {
            loads |= role.loads();
            allocatesVgprs |= role == Role.ALLOCATE_VGPRS;
        }
    }

    void add(Reach other) {
        vgpr = Math.max(vgpr, other.vgpr);
        agpr = Math.max(agpr, other.agpr);
        sgpr = Math.max(sgpr, other.sgpr);
        loads |= other.loads;
        allocatesVgprs |= other.allocatesVgprs;
        writtenLow |= other.writtenLow;
        writtenHigh |= other.writtenHigh;
        addExit(other.exit);
    }

    void addExit(int register) {
        if (register != NO_EXIT) {
            exit = exit == NO_EXIT || exit == register ? register : ANY_EXIT;
        }
    }

    void addUnknownWrites() {
        writtenLow = -1;
        writtenHigh = -1;
    }
}
