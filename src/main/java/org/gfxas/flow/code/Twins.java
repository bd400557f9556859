package org.gfxas.flow.code;

/**
 * Recent instructions, by a hash of their words. Unrolled code and templates repeat most instructions exactly, and copying the
 * facts of such a twin is cheaper than decoding it.
 */
final class Twins {
    private static final int BITS = 13;
    private static final int SPREAD = 0x9e3779b1;

    /** Each is an instruction plus one. */
    private final int[] instructions;

    /** Kept whole, so that most instructions with no twin need no look at far memory. */
    private final int[] hashes;

    Twins(int expected) {
        instructions = new int[Math.min(1 << BITS, Integer.highestOneBit(expected))];
        hashes = new int[instructions.length];
    }

    /** Adds a word to a hash, which starts as 0. */
    static int hash(int earlier, int word) {
        return (earlier + word) * SPREAD;
    }

    void remember(int hash, int instruction) {
        instructions[slot(hash)] = instruction + 1;
        hashes[slot(hash)] = hash;
    }

    /** An instruction that may have the same words, or {@link DecodedCode#NONE}. */
    int candidate(int hash) {
        return hashes[slot(hash)] == hash ? instructions[slot(hash)] - 1 : DecodedCode.NONE;
    }

    private int slot(int hash) {
        return hash >>> Integer.SIZE - BITS & instructions.length - 1;
    }
}
