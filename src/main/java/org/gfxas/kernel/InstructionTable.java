package org.gfxas.kernel;

import org.gfxas.diagnostic.Message;

/**
 * The instructions that a source wrote into one section, in the order of their offsets. There may be millions, so each is
 * a pair of ints: its {@link #tag}, and its position.
 */
public final class InstructionTable {
    static final InstructionTable EMPTY = new InstructionTable(new int[0], 0);

    private final int[] pairs;
    private final int count;

    /** Takes the array over, of which so many pairs are filled. */
    public InstructionTable(int[] pairs, int count) {
        this.pairs = pairs;
        this.count = count;
    }

    /** An instruction's offset, with its wave size in the lowest bit. */
    public static int tag(int offset, boolean wave32) {
        return offset << 1 | (wave32 ? 1 : 0);
    }

    /** Stands in the table for the position of a line of {@code .long}. It is its own inverse. */
    public static int asWords(int position) {
        return Message.NOWHERE - 1 - position;
    }

    int instruction(long offset) {
        return Math.max(storedPosition(offset), Message.NOWHERE);
    }

    int statement(long offset) {
        int position = storedPosition(offset);
        return position < Message.NOWHERE ? asWords(position) : position;
    }

    int waveSize(long offset) {
        int pair = find(offset);
        if (pair < 0 || pairs[pair + 1] <= Message.NOWHERE) {
            return 0;
        }
        return (pairs[pair] & 1) != 0 ? 32 : 64;
    }

    private int storedPosition(long offset) {
        int pair = find(offset);
        return pair < 0 ? Message.NOWHERE : pairs[pair + 1];
    }

    /** The index of the pair's first int, or -1. */
    private int find(long offset) {
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int at = pairs[2 * middle] >>> 1;
            if (at == offset) {
                return 2 * middle;
            } else if (at < offset) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
}
