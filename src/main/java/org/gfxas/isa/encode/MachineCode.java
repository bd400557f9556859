package org.gfxas.isa.encode;

import org.jspecify.annotations.Nullable;

/** One encoded instruction. The encoder refills the same object for each. */
public final class MachineCode {
    private static final int MOST_WORDS = 8;

    final int[] words = new int[MOST_WORDS];
    int wordCount;
    @Nullable
    Fixup fixup;
    int nextFreeVgpr;
    int nextFreeSgpr;
    int nextFreeAgpr;

    MachineCode() {}

    public int wordCount() {
        return wordCount;
    }

    /** Words are stored little-endian, in this order. */
    public int word(int index) {
        return words[index];
    }

    public @Nullable Fixup fixup() {
        return fixup;
    }

    /** One more than the highest VGPR that the operands name; 0 if they name none. */
    public int nextFreeVgpr() {
        return nextFreeVgpr;
    }

    public int nextFreeSgpr() {
        return nextFreeSgpr;
    }

    public int nextFreeAgpr() {
        return nextFreeAgpr;
    }
}
