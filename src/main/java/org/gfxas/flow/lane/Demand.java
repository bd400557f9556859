package org.gfxas.flow.lane;

import java.util.Arrays;
import org.gfxas.collect.IntList;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * What each register's value is needed for, at one place. Of a VGPR, the lanes that are on and the others are kept apart: a
 * write meets the need for the former, but the latter keep their old value, which a change of {@code exec} can bring out.
 *
 * <p>It never changes, and places with the same needs mostly share one.
 */
final class Demand {
    /** It leads to an address in LDS, or to the lanes that use one. */
    static final int ADDRESS = 1;

    /** It leads to a branch, or to data that is compared. */
    static final int CONTROL = 2;

    /** Times one of those, the same need for the lanes that are off. */
    static final int IN_OTHER_LANES = 4;

    /** No register has this number. It stands for the bit that {@code s_setvskip} sets. */
    static final int SKIPPING = InlineConstants.LITERAL64;

    static final Demand NONE = new Demand(new long[0]);

    private static final int BITS = 4;
    private static final int PER_WORD = Long.SIZE / BITS;
    private static final int IN_ACTIVE_LANES = ADDRESS | CONTROL;
    private static final long ALL_IN_ACTIVE_LANES = 0x3333333333333333L;

    /** The last is not 0. */
    private final long[] words;

    private @Nullable Registers registers;

    /** The registers that are needed for an address, and those that are needed only for something else. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Registers(int[] forAddresses, int[] others) {}

    private Demand(long[] words) {
        this.words = words;
    }

    Registers registers() {
        if (registers == null) {
            IntList forAddresses = new IntList();
            IntList others = new IntList();
            for (int i = 0; i < words.length; i++) {
                int register = i * PER_WORD;
                for (long rest = words[i]; rest != 0; rest >>>= BITS, register++) {
                    if ((rest & (ADDRESS | ADDRESS * IN_OTHER_LANES)) != 0) {
                        forAddresses.add(register);
                    } else if ((rest & (CONTROL | CONTROL * IN_OTHER_LANES)) != 0) {
                        others.add(register);
                    }
                }
            }
            registers = new Registers(forAddresses.toArray(), others.toArray());
        }
        return registers;
    }

    /** Whether it has every need of another. */
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    private boolean covers(Demand other) {
        boolean covers = other.words.length <= words.length;
        for (int i = 0; covers && other != this && i < other.words.length; i++) {
            covers = (other.words[i] & ~words[i]) == 0;
        }
        return covers;
    }

    /** The needs of both; this very object if the other adds none. */
    Demand union(Demand other) {
        if (covers(other)) {
            return this;
        } else if (other.covers(this)) {
            return other;
        }
        long[] both = Arrays.copyOf(words, Math.max(words.length, other.words.length));
        for (int i = 0; i < other.words.length; i++) {
            both[i] |= other.words[i];
        }
        return new Demand(both);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof Demand demand && Arrays.equals(words, demand.words));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    /** The demand that moves backwards through a block. */
    static final class Builder {
        private final long[] words = new long[Access.REGISTERS / PER_WORD];

        /** All words from here on are 0. */
        private int size;

        /** What it has loaded or built last. */
        private Demand last = NONE;

        void load(Demand demand) {
            Arrays.fill(words, Math.min(demand.words.length, size), size, 0);
            size = demand.words.length;
            System.arraycopy(demand.words, 0, words, 0, size);
            last = demand;
        }

        /** The very one that it has loaded, if nothing has changed. */
        Demand build() {
            while (size > 0 && words[size - 1] == 0) {
                size--;
            }
            boolean isSame = size == last.words.length;
            for (int i = 0; isSame && i < size; i++) {
                isSame = words[i] == last.words[i];
            }
            last = isSame ? last : new Demand(Arrays.copyOf(words, size));
            return last;
        }

        /** What some registers are needed for, in the lanes that are on or in any. */
        int of(int first, int count, boolean inAnyLane) {
            int needs = 0;
            for (int register = first; register < first + count && register < size * PER_WORD; register++) {
                // A shift drops the high bits of its count, which leaves the register's place in its word.
                needs |= (int) (words[register / PER_WORD] >>> register * BITS);
            }
            return (inAnyLane ? needs | needs >>> 2 : needs) & IN_ACTIVE_LANES;
        }

        void add(int first, int count, int needs) {
            for (int register = first; register < first + count; register++) {
                words[register / PER_WORD] |= (long) needs << register * BITS;
                size = Math.max(size, register / PER_WORD + 1);
            }
        }

        /** They are written in the lanes that are on. */
        void meet(int first, int count) {
            for (int register = first; register < first + count; register++) {
                words[register / PER_WORD] &= ~((long) IN_ACTIVE_LANES << register * BITS);
            }
        }

        /** Steps back over a write of {@code exec}. If that turns all lanes on, there were no others after it. */
        void changeLanes(boolean turnsAllOn) {
            for (int i = Access.FIRST_VGPR / PER_WORD; i < size; i++) {
                long needs = (turnsAllOn ? words[i] : words[i] | words[i] >>> 2) & ALL_IN_ACTIVE_LANES;
                words[i] = needs | needs << 2;
            }
        }
    }
}
