package org.gfxas.flow.graph;

/** The numbers of the blocks that wait for a pass, each once, taken lowest first. */
final class Worklist {
    /** Not a BitSet, which walks all its words whenever it loses its highest bit. */
    private final long[] words;

    /** No word below this has a bit set. */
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
        lowest = size == 0 ? word : Math.min(lowest, word);
        size += (int) (~words[word] >>> block & 1);
        words[word] |= 1L << block;
    }

    int take() {
        while (words[lowest] == 0) {
            lowest++;
        }
        long bits = words[lowest];
        words[lowest] = bits & bits - 1;
        size--;
        return lowest * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }
}
