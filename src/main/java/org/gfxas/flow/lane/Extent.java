package org.gfxas.flow.lane;

import org.jspecify.annotations.Nullable;

/**
 * The bytes that each lane of a {@link Transfer} touches from its address on.
 *
 * @param piece after so many of them, {@code padding} others are left out; both are 0 where none are
 */
public record Extent(LaneValue size, LaneValue piece, LaneValue padding) {
    /** More comes of a descriptor that makes no sense. */
    private static final long LARGEST = 1 << 20;

    /** Pieces of one size at even distances, and then one of {@code last} bytes. */
    public record Shape(int pieces, int piece, int stride, int last) {}

    static Extent of(LaneValue size) {
        return new Extent(size, LaneValue.ZERO, LaneValue.ZERO);
    }

    /** Null if it is not known. */
    public @Nullable Shape shapeAt(int item) {
        long bytes = size.bits(item);
        if (size.unknown(item) != 0 || padding.unknown(item) != 0 || bytes > LARGEST) {
            return null;
        } else if (padding.bits(item) == 0 || bytes == 0) {
            return new Shape(0, 0, 0, (int) bytes);
        } else if (piece.unknown(item) != 0) {
            return null;
        }
        int each = (int) piece.bits(item);
        int pieces = (int) (bytes - 1) / each;
        return new Shape(pieces, each, each + (int) padding.bits(item), (int) bytes - pieces * each);
    }

    /** Those of some waves that have the extent of the first. Each wave has its own descriptor for a tensor. */
    public int alikeAmong(int some, Waves waves) {
        if (Math.min(size.shift(), Math.min(piece.shift(), padding.shift())) == LaneVector.UNIFORM) {
            return some;
        }
        int first = waves.firstItem(Waves.first(some));
        int alike = 0;
        for (int rest = some; rest != 0; rest &= rest - 1) {
            int item = waves.firstItem(Waves.first(rest));
            boolean isSame = size.isSameAt(first, item) && piece.isSameAt(first, item) && padding.isSameAt(first, item);
            alike |= isSame ? rest & -rest : 0;
        }
        return alike;
    }
}
