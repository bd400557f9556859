package org.gfxas.flow.graph;

/** The numbers of the blocks that wait for a pass, each once, taken lowest first. */
final class Worklist {
    /** Not a BitSet, which walks all its words whenever it loses its highest bit. */
    private final long[] words;

    /** No block below this waits. */
    private int lowest;

    private int size;

    Worklist(int blocks) {
        words = new long[blocks / Long.SIZE + 1];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(int block) {
        int word = block / Long.SIZE;
        lowest = size == 0 || block < lowest ? block : lowest;
        size += (int) (~words[word] >>> block & 1);
        words[word] |= 1L << block;
    }

    int take() {
        int word = lowest / Long.SIZE;
        // Mostly the very next block waits, and then no bits need be counted.
        if ((words[word] >>> lowest & 1) == 0) {
            while (words[word] == 0) {
                word++;
            }
            lowest = word * Long.SIZE + Long.numberOfTrailingZeros(words[word]);
        }
        words[word] &= ~(1L << lowest);
        size--;
        return lowest++;
    }
}
