package org.gfxas.isa.encode;

import static org.gfxas.isa.SwizzleBits.ALL_LANES;
import static org.gfxas.isa.SwizzleBits.FFT;
import static org.gfxas.isa.SwizzleBits.LANE_BITS;
import static org.gfxas.isa.SwizzleBits.QUAD_PERM;
import static org.gfxas.isa.SwizzleBits.ROTATE;

import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/**
 * Reads the {@code swizzle(...)} of {@code ds_swizzle_b32}. Most modes are shorthands for three 5-bit masks, by which
 * lane N reads lane {@code (N & and | or) ^ xor}.
 */
final class Swizzles {
    private final Line line;
    private final Tokens tokens;

    Swizzles(Line line) {
        this.line = line;
        this.tokens = line.tokens;
    }

    /** Reads from after the opening bracket. */
    long read() {
        String mode = tokens.text();
        line.name("the mode of swizzle", line.set.names("swizzle"));
        long value =
                switch (mode) {
                    case "QUAD_PERM" -> QUAD_PERM | lane() | lane() << 2 | lane() << 4 | lane() << 6;
                    case "BITMASK_PERM" -> pattern();
                    case "BROADCAST" -> broadcast(groupSize(2, ALL_LANES + 1));
                    case "SWAP" -> masks(ALL_LANES, 0, groupSize(1, (ALL_LANES + 1) / 2));
                    case "REVERSE" -> masks(ALL_LANES, 0, groupSize(2, ALL_LANES + 1) - 1);
                    case "FFT" -> FFT | next("the FFT swizzle", 0, ALL_LANES);
                    default ->
                        ROTATE
                                | next("the direction", 0, 1) << 2 * LANE_BITS
                                | next("the distance", 0, ALL_LANES) << LANE_BITS;
                };
        tokens.expect(')', "')'");
        return value;
    }

    private long lane() {
        return next("a lane", 0, 3);
    }

    private long broadcast(long size) {
        return masks(ALL_LANES + 1 - size, next("the lane", 0, size - 1), 0);
    }

    private long pattern() {
        tokens.expect(',', "','");
        String text = tokens.text();
        if (tokens.kind() != Token.STRING || text.length() != LANE_BITS + 2) {
            throw tokens.unexpected("a string of " + LANE_BITS + " characters");
        }
        long value = 0;
        for (int i = 1; i <= LANE_BITS; i++) {
            value = value << 1
                    | switch (text.charAt(i)) {
                        case '0' -> masks(0, 0, 0);
                        case '1' -> masks(0, 1, 0);
                        case 'p' -> masks(1, 0, 0);
                        case 'i' -> masks(1, 0, 1);
                        default -> throw new SourceError(tokens.position() + i, "a mask is made of 0, 1, p and i");
                    };
        }
        tokens.advance();
        return value;
    }

    private long groupSize(int least, int most) {
        int position = tokens.endPosition();
        long size = next("the group's size", least, most);
        if (Long.bitCount(size) != 1) {
            throw new SourceError(position, "the group's size is " + size + ", but must be a power of two");
        }
        return size;
    }

    private long next(String what, long low, long high) {
        tokens.expect(',', "','");
        return line.number(what, low, high);
    }

    private static long masks(long and, long or, long xor) {
        return and | or << LANE_BITS | xor << 2 * LANE_BITS;
    }
}
