package org.gfxas.container.zstd;

import java.util.Arrays;
import org.gfxas.elf.Bytes;

/**
 * A finite state entropy code. Each symbol owns a share of the states, in proportion to how often it occurs. To write a
 * symbol, low bits of the state are shifted out until what is left picks one of that symbol's states.
 */
final class StateTable {
    private static final int LEAST_LOG = 5;

    private final int log;

    /** For each symbol, its states in rising order. */
    private final int[][] states;

    private StateTable(int[] counts, int log) {
        this.log = log;
        int[] shares = shares(counts, 1 << log);
        int[] owners = new int[1 << log];
        int step = (owners.length >> 1) + (owners.length >> 3) + 3;
        states = new int[counts.length][];
        for (int symbol = 0, at = 0; symbol < counts.length; symbol++) {
            states[symbol] = new int[shares[symbol]];
            for (int i = 0; i < shares[symbol]; i++, at = (at + step) % owners.length) {
                owners[at] = symbol;
            }
        }
        int[] filled = new int[counts.length];
        for (int state = 0; state < owners.length; state++) {
            states[owners[state]][filled[owners[state]]++] = owners.length + state;
        }
    }

    /** The table that, with its description, takes the fewest bits for symbols that occur so often. */
    static StateTable of(int[] counts, int mostLog) {
        StateTable best = new StateTable(counts, mostLog);
        for (int log = mostLog - 1; log >= LEAST_LOG && 1 << log >= kinds(counts); log--) {
            StateTable smaller = new StateTable(counts, log);
            best = smaller.cost(counts) < best.cost(counts) ? smaller : best;
        }
        return best;
    }

    static int kinds(int[] counts) {
        return (int) Arrays.stream(counts).filter(count -> count > 0).count();
    }

    /** The state for the symbol that is read last. */
    int start(int symbol) {
        return states[symbol][0];
    }

    /** Returns the next state. */
    int write(int state, int symbol, BitSink out) {
        int share = states[symbol].length;
        int bits = 0;
        while (state >> bits >= 2 * share) {
            bits++;
        }
        out.add(state, bits);
        return states[symbol][(state >> bits) - share];
    }

    void finish(int state, BitSink out) {
        out.add(state, log);
    }

    /** The shares, each in as few bits as those still to be given out allow. Runs of zeros are counted. */
    Bytes description() {
        BitSink out = new BitSink();
        out.add(log - LEAST_LOG, 4);
        for (int symbol = 0, left = (1 << log) + 1; left > 1; symbol++) {
            int half = Integer.highestOneBit(left);
            int bits = Integer.numberOfTrailingZeros(half) + 1;
            int shortValues = 2 * half - 1 - left;
            int value = states[symbol].length + 1;
            out.add(value >= half ? value + shortValues : value, value < shortValues ? bits - 1 : bits);
            left -= states[symbol].length;
            if (value == 1) {
                int zeros = 0;
                for (; states[symbol + 1].length == 0; symbol++) {
                    zeros++;
                }
                for (; zeros >= 0; zeros -= 3) {
                    out.add(Math.min(zeros, 3), 2);
                }
            }
        }
        return out.toBytes();
    }

    private double cost(int[] counts) {
        double bits = Byte.SIZE * description().length();
        for (int symbol = 0; symbol < counts.length; symbol++) {
            bits += counts[symbol] == 0
                    ? 0
                    : counts[symbol] * (log - StrictMath.log(states[symbol].length) / StrictMath.log(2));
        }
        return bits;
    }

    /** Each symbol that occurs gets one state, and each further state goes where it saves most. */
    private static int[] shares(int[] counts, int total) {
        int[] shares = Arrays.stream(counts).map(count -> Math.min(count, 1)).toArray();
        for (int given = kinds(counts); given < total; given++) {
            int best = 0;
            for (int symbol = 1; symbol < counts.length; symbol++) {
                best = counts[symbol] * (2L * shares[best] + 1) > counts[best] * (2L * shares[symbol] + 1)
                        ? symbol
                        : best;
            }
            shares[best]++;
        }
        return shares;
    }
}
