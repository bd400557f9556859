package org.gfxas.container.zstd;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Offers earlier places where the bytes at a position may occur too. Short matches come from chains of places with the
 * same 4 bytes, which reach back a few MiB. Long ones come from a table of places with the same 16, which reaches any target.
 */
final class MatchFinder {
    static final int MOST_OFFERS = 17;

    private static final int NEAR_LOG = 22;
    private static final int FAR_LOG = 23;
    private static final int FAR_BYTES = 16;

    /** Instructions lie this far apart. */
    private static final int FAR_STEP = 4;

    private static final long SPREAD = 0x9e3779b97f4a7c15L;

    private final byte[] plain;
    private final ByteBuffer words;

    // Each holds a position plus one.
    private final int[] newest;
    private final int[] earlier;
    private final int[] far;

    private int entered;

    MatchFinder(byte[] plain) {
        this.plain = plain;
        words = ByteBuffer.wrap(plain);
        int log = Integer.SIZE - Integer.numberOfLeadingZeros(plain.length | 1);
        newest = new int[1 << Math.min(log, NEAR_LOG)];
        earlier = new int[newest.length];
        far = new int[1 << Math.min(log, FAR_LOG)];
    }

    /** Fills in distances, the nearest first, and returns how many. Positions must rise from call to call. */
    int offer(int at, int[] distances) {
        if (at + FAR_BYTES > plain.length) {
            return 0;
        }
        for (; entered < at; entered++) {
            int slot = nearSlot(entered);
            earlier[entered % earlier.length] = newest[slot];
            newest[slot] = entered + 1;
            if (entered % FAR_STEP == 0) {
                far[farSlot(entered)] = entered + 1;
            }
        }
        int count = 0;
        int place = newest[nearSlot(at)] - 1;
        for (;
                place >= 0 && at - place < earlier.length && count < MOST_OFFERS - 1;
                place = earlier[place % earlier.length] - 1) {
            distances[count++] = at - place;
        }
        place = far[farSlot(at)] - 1;
        if (place >= 0 && at - place < 1 << ZstdFrame.WINDOW_LOG) {
            distances[count++] = at - place;
        }
        return count;
    }

    /** How many bytes from a position up to the end repeat those at a distance before them. */
    int length(int at, int distance, int end) {
        if (distance > at || plain[at] != plain[at - distance]) {
            return 0;
        }
        int mismatch = Arrays.mismatch(plain, at, end, plain, at - distance, end - distance);
        return mismatch < 0 ? end - at : mismatch;
    }

    private int nearSlot(int at) {
        return (int) (words.getInt(at) * SPREAD >>> 40) & (newest.length - 1);
    }

    private int farSlot(int at) {
        return (int) ((words.getLong(at) * SPREAD + words.getLong(at + Long.BYTES)) * SPREAD >>> 40) & (far.length - 1);
    }
}
