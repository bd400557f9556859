package org.gfxas.flow.scalar;

import java.util.Arrays;

/**
 * A set of 32-bit numbers: a few runs, of which only the members with certain {@link Residues} count. Runs can tell "not 1"
 * and "0 or 8" as well as "below 4", with or without a sign. An operation may give more numbers than it should, never fewer.
 */
final class ValueSet {
    private static final long SIZE = 1L << Integer.SIZE;
    private static final int MOST_RUNS = 32;

    static final ValueSet ALL = new ValueSet(new long[] {0, SIZE}, Residues.ANY);
    static final ValueSet NONE = new ValueSet(new long[0], Residues.ANY);

    /** The start and the end of each run, without sign and in rising order. The end is past the run. */
    private final long[] bounds;

    private final Residues residues;

    private ValueSet(long[] bounds, Residues residues) {
        this.bounds = bounds;
        this.residues = residues;
    }

    static ValueSet of(int number) {
        return new ValueSet(new long[] {unsigned(number), unsigned(number) + 1}, Residues.of(number));
    }

    /** From a start up to an end that is not included. It wraps around as 32 bits do. */
    static ValueSet between(long start, long end) {
        return end <= start ? NONE : new ValueSet(new long[] {0, end - start}, Residues.ANY).plus((int) start);
    }

    static ValueSet with(Residues residues) {
        return residues.isAny() ? ALL : trimmed(ALL.bounds, ALL.bounds.length, residues);
    }

    /** The numbers that lie in one of these {@link Orders} to a constant. */
    static ValueSet where(int orders, int constant, boolean unsigned) {
        long lowest = unsigned ? 0 : Integer.MIN_VALUE;
        long pivot = unsigned ? unsigned(constant) : constant;
        return ((orders & Orders.LESS) != 0 ? between(lowest, pivot) : NONE)
                .union((orders & Orders.EQUAL) != 0 ? of(constant) : NONE)
                .union((orders & Orders.GREATER) != 0 ? between(pivot + 1, lowest + SIZE) : NONE);
    }

    boolean isEmpty() {
        return bounds.length == 0;
    }

    boolean isAll() {
        return residues.isAny() && bounds.length == 2 && bounds[1] - bounds[0] == SIZE;
    }

    boolean isSingle() {
        return bounds.length == 2 && bounds[1] - bounds[0] == 1;
    }

    /** The least, without sign. */
    int first() {
        return (int) bounds[0];
    }

    /** Its members if each run has just one; else none. */
    int[] singles() {
        int[] members = new int[bounds.length / 2];
        for (int i = 0; i < members.length; i++) {
            if (bounds[2 * i + 1] - bounds[2 * i] != 1) {
                return new int[0];
            }
            members[i] = (int) bounds[2 * i];
        }
        return members;
    }

    Residues residues() {
        return residues;
    }

    boolean includes(ValueSet other) {
        int own = 0;
        for (int i = 0; i < other.bounds.length; i += 2) {
            while (own < bounds.length && bounds[own + 1] < other.bounds[i + 1]) {
                own += 2;
            }
            if (own == bounds.length || bounds[own] > other.bounds[i]) {
                return false;
            }
        }
        return residues.includes(other.residues) || other.isEmpty();
    }

    boolean isSameAs(ValueSet other) {
        return residues.isSameAs(other.residues) && Arrays.equals(bounds, other.bounds);
    }

    ValueSet union(ValueSet other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        long[] merged = new long[bounds.length + other.bounds.length];
        int length = 0;
        for (int own = 0, theirs = 0; own < bounds.length || theirs < other.bounds.length; ) {
            if (theirs == other.bounds.length || (own < bounds.length && bounds[own] <= other.bounds[theirs])) {
                length = append(merged, length, bounds[own++], bounds[own++]);
            } else {
                length = append(merged, length, other.bounds[theirs++], other.bounds[theirs++]);
            }
        }
        return trimmed(merged, length, residues.union(other.residues));
    }

    ValueSet intersection(ValueSet other) {
        Residues ofBoth = residues.intersection(other.residues);
        if (ofBoth == null) {
            return NONE;
        }
        long[] common = new long[bounds.length + other.bounds.length];
        int length = 0;
        for (int own = 0, theirs = 0; own < bounds.length && theirs < other.bounds.length; ) {
            long start = Math.max(bounds[own], other.bounds[theirs]);
            length = append(common, length, start, Math.min(bounds[own + 1], other.bounds[theirs + 1]));
            if (bounds[own + 1] <= other.bounds[theirs + 1]) {
                own += 2;
            } else {
                theirs += 2;
            }
        }
        return trimmed(common, length, ofBoth);
    }

    ValueSet plus(int step) {
        long[] moved = new long[bounds.length + 2];
        int length = 0;
        // What wraps around comes first.
        for (long shift : new long[] {unsigned(step) - SIZE, unsigned(step)}) {
            for (int i = 0; i < bounds.length; i += 2) {
                length = append(moved, length, Math.max(bounds[i] + shift, 0), Math.min(bounds[i + 1] + shift, SIZE));
            }
        }
        return trimmed(moved, length, residues.plus(step));
    }

    ValueSet shiftedRight(int bits) {
        long[] shifted = new long[bounds.length];
        int length = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            length = append(shifted, length, bounds[i] >>> bits, (bounds[i + 1] - 1 >>> bits) + 1);
        }
        return trimmed(shifted, length, residues.shiftedRight(bits));
    }

    /** The numbers that {@link #shiftedRight} turns into these. */
    ValueSet beforeShiftRight(int bits) {
        long[] sources = new long[bounds.length];
        int length = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            long most = SIZE >>> bits;
            length = append(sources, length, Math.min(bounds[i], most) << bits, Math.min(bounds[i + 1], most) << bits);
        }
        return trimmed(sources, length, Residues.ANY);
    }

    ValueSet masked(int mask) {
        if (isSingle() || (!isEmpty() && residues.decides(mask))) {
            return of(first() & mask);
        }
        return between(0, unsigned(mask) + 1).intersection(with((mask & 1) == 0 ? Residues.EVEN : residues.parity()));
    }

    /** The numbers that {@link #masked} may turn into these. */
    ValueSet beforeMask(int mask) {
        ValueSet atLeast = isEmpty() ? NONE : between(bounds[0], SIZE);
        return (mask & 1) == 0 ? atLeast : atLeast.intersection(with(residues.parity()));
    }

    /** Adds a run that starts no earlier than the last one, and returns the new length. */
    private static int append(long[] runs, int length, long start, long end) {
        if (start >= end) {
            return length;
        } else if (length > 0 && start <= runs[length - 1]) {
            runs[length - 1] = Math.max(runs[length - 1], end);
            return length;
        }
        runs[length] = start;
        runs[length + 1] = end;
        return length + 2;
    }

    /** Makes each run start and end with a member, so that an empty set has none. Too many runs become one. */
    private static ValueSet trimmed(long[] runs, int length, Residues residues) {
        long[] kept = new long[length];
        int count = 0;
        for (int i = 0; i < length; i += 2) {
            count = append(kept, count, residues.roundedUp(runs[i]), residues.roundedDown(runs[i + 1] - 1) + 1);
        }
        if (count == 2 && kept[1] - kept[0] == 1) {
            return of((int) kept[0]);
        }
        return new ValueSet(
                count > 2 * MOST_RUNS ? new long[] {kept[0], kept[count - 1]} : Arrays.copyOf(kept, count), residues);
    }

    private static long unsigned(int number) {
        return Integer.toUnsignedLong(number);
    }
}
