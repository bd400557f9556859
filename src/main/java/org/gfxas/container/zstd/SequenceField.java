package org.gfxas.container.zstd;

import java.util.Arrays;

/** The three numbers of a sequence, in the order of their tables. Each is written as a code for its range, and extra bits. */
@SuppressWarnings("ImmutableEnumChecker") // The arrays never change.
enum SequenceField {
    // The log of the largest table, the least value, how many values have codes of their own, and the others' extra
    // bits.
    LITERALS(9, 0, 16, 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
    OFFSET(8, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27),
    LENGTH(9, 3, 32, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);

    final int mostLog;
    final int[] extraBits;
    final int[] bases;
    private final int plain;

    SequenceField(int mostLog, int least, int plain, int... wider) {
        this.mostLog = mostLog;
        this.plain = plain;
        extraBits = new int[plain + wider.length];
        System.arraycopy(wider, 0, extraBits, plain, wider.length);
        bases = new int[extraBits.length];
        bases[0] = least;
        for (int code = 1; code < bases.length; code++) {
            bases[code] = bases[code - 1] + (1 << extraBits[code - 1]);
        }
    }

    int codeOf(int value) {
        if (value - bases[0] < plain) {
            return value - bases[0];
        }
        int found = Arrays.binarySearch(bases, plain, bases.length, value);
        return found >= 0 ? found : -found - 2;
    }
}
