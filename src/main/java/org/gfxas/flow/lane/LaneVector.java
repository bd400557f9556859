package org.gfxas.flow.lane;

import java.util.Arrays;
import org.gfxas.isa.Operator;
import org.jspecify.annotations.Nullable;

/** An element for each item of a work-group. It is stored once for each lane, once for each wave, or once for all. */
final class LaneVector {
    /** The shift of one that is the same for all. */
    static final int UNIFORM = 16;

    static final LaneVector ZERO = new LaneVector(UNIFORM, new long[] {0});

    /** From an item to its place among the elements. */
    final int shift;

    final long[] elements;
    private int hash;
    private @Nullable LaneVector byWave;

    LaneVector(int shift, long[] elements) {
        this.shift = elements.length == 1 ? UNIFORM : shift;
        this.elements = elements;
    }

    static LaneVector of(long number) {
        return number == 0 ? ZERO : new LaneVector(UNIFORM, new long[] {number});
    }

    /** Room for the elements of one with this shift. */
    static long[] room(Waves waves, int shift) {
        return new long[Math.max(waves.items() >> shift, 1)];
    }

    static LaneVector apply(Operator operator, LaneVector x, LaneVector y, LaneVector z) {
        int shift = Math.min(x.shift, Math.min(y.shift, z.shift));
        long[] xs = x.elements;
        long[] ys = y.elements;
        long[] zs = z.elements;
        int xShift = x.shift - shift;
        int yShift = y.shift - shift;
        int zShift = z.shift - shift;
        long[] results = new long[Math.max(xs.length, Math.max(ys.length, zs.length))];
        for (int i = 0; i < results.length; i++) {
            results[i] = operator.apply(xs[i >> xShift], ys[i >> yShift], zs[i >> zShift]);
        }
        return new LaneVector(shift, results);
    }

    long at(int item) {
        return elements[item >> shift];
    }

    boolean isZero() {
        return shift == UNIFORM && elements[0] == 0;
    }

    /** The same elements, stored as few times as can be. Only such vectors are compared. */
    LaneVector compact(Waves waves) {
        int run = 1;
        while (run < elements.length && elements[run] == elements[0]) {
            run++;
        }
        if (run == elements.length) {
            return shift == UNIFORM ? this : of(elements[0]);
        } else if (shift > 0 || run < waves.size()) {
            return this;
        }
        long[] byWave = new long[waves.count()];
        for (int item = 0; item < elements.length; item++) {
            if (elements[item] != elements[item & -waves.size()]) {
                return this;
            }
            byWave[item >> waves.shift()] = elements[item];
        }
        return new LaneVector(waves.shift(), byWave);
    }

    /** One number for each wave: a hash of those of its lanes. */
    LaneVector byWave(Waves waves) {
        if (shift == 0 && byWave == null) {
            long[] mixed = new long[waves.count()];
            for (int item = 0; item < elements.length; item++) {
                mixed[item >> waves.shift()] = LaneArithmetic.mix(mixed[item >> waves.shift()], elements[item]);
            }
            byWave = new LaneVector(waves.shift(), mixed);
        }
        return byWave != null ? byWave : this;
    }

    /** Whether each lane has the same element in all of these waves. */
    boolean isAlikeIn(int some, Waves waves) {
        int first = waves.firstItem(Waves.first(some));
        int lanes = shift == 0 ? waves.size() : 1;
        for (int rest = some & some - 1; shift != UNIFORM && rest != 0; rest &= rest - 1) {
            int other = waves.firstItem(Waves.first(rest));
            for (int lane = 0; lane < lanes; lane++) {
                if (at(first + lane) != at(other + lane)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public boolean equals(Object other) {
        return other == this || (other instanceof LaneVector vector && Arrays.equals(elements, vector.elements));
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = Arrays.hashCode(elements);
        }
        return hash;
    }
}
