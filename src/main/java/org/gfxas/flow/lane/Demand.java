package org.gfxas.flow.lane;

import java.util.Arrays;
import java.util.BitSet;
import org.gfxas.collect.IntList;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.decode.Access;

/**
 * What each register's value is needed for, at one place. Of a VGPR, the lanes that are on and the others are kept apart: a
 * write meets the need for the former, but the latter keep their old value, which a change of {@code exec} can bring out.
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

    private static final int BITS = 4;
    private static final int PER_WORD = Long.SIZE / BITS;
    private static final int IN_ACTIVE_LANES = ADDRESS | CONTROL;
    private static final long ALL_IN_ACTIVE_LANES = 0x3333333333333333L;

    private final long[] words = new long[Access.REGISTERS / PER_WORD];

    /** The registers that are needed for an address, or else those that are needed only for something else. */
    static int[] registers(BitSet saved, boolean forAddress) {
        IntList registers = new IntList();
        for (int bit = saved.nextSetBit(0); bit >= 0; bit = saved.nextSetBit((bit | BITS - 1) + 1)) {
            int register = bit / BITS;
            boolean isAddress = saved.get(register * BITS) || saved.get(register * BITS + 2);
            if (isAddress == forAddress) {
                registers.add(register);
            }
        }
        return registers.toArray();
    }

    void load(BitSet saved) {
        long[] kept = saved.toLongArray();
        System.arraycopy(kept, 0, words, 0, kept.length);
        Arrays.fill(words, kept.length, words.length, 0);
    }

    BitSet save() {
        return BitSet.valueOf(words);
    }

    /** What some registers are needed for, in the lanes that are on or in any. */
    int of(int first, int count, boolean inAnyLane) {
        int needs = 0;
        for (int register = first; register < first + count; register++) {
            needs |= (int) (words[register / PER_WORD] >>> register % PER_WORD * BITS);
        }
        return (inAnyLane ? needs | needs >>> 2 : needs) & IN_ACTIVE_LANES;
    }

    void add(int first, int count, int needs) {
        for (int register = first; register < first + count; register++) {
            words[register / PER_WORD] |= (long) needs << register % PER_WORD * BITS;
        }
    }

    /** They are written in the lanes that are on. */
    void meet(int first, int count) {
        for (int register = first; register < first + count; register++) {
            words[register / PER_WORD] &= ~((long) IN_ACTIVE_LANES << register % PER_WORD * BITS);
        }
    }

    /** Steps back over a write of {@code exec}. If that turns all lanes on, there were no others after it. */
    void changeLanes(boolean turnsAllOn) {
        for (int i = Access.FIRST_VGPR / PER_WORD; i < words.length; i++) {
            long needs = (turnsAllOn ? words[i] : words[i] | words[i] >>> 2) & ALL_IN_ACTIVE_LANES;
            words[i] = needs | needs << 2;
        }
    }
}
