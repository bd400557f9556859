package org.gfxas.flow.lane;

import org.jspecify.annotations.Nullable;

/**
 * Where one instruction takes an input of its formula from, or puts a result: some bits of its registers, or a constant.
 *
 * @param first the first register, as an {@link org.gfxas.isa.decode.Access} numbers it
 * @param offset with {@code width}, the bits that count of a single register
 * @param rest what a source has in place of its other bits, or what a result does to them
 */
record BoundOperand(
        int first,
        int count,
        int offset,
        int width,
        Rest rest,
        @Nullable LaneValue constant) {
    enum Rest {
        // In the order of SDWA's dst_unused.
        ZEROED,
        SIGN_EXTENDED,
        KEPT
    }

    static BoundOperand of(LaneValue constant) {
        return new BoundOperand(0, 0, 0, Integer.SIZE, Rest.ZEROED, constant);
    }

    static BoundOperand ofRegisters(int first, int count) {
        return new BoundOperand(first, count, 0, Integer.SIZE, Rest.ZEROED, null);
    }

    BoundOperand part(int newOffset, int newWidth, Rest newRest) {
        return new BoundOperand(first, count, newOffset, newWidth, newRest, constant);
    }

    /** The bits of a mask, which lie side by side. With their sign, they equal a word that holds the same number, such as -1. */
    BoundOperand part(long mask) {
        return part(Long.numberOfTrailingZeros(mask), Long.bitCount(mask), Rest.SIGN_EXTENDED);
    }

    boolean isPart() {
        return width < Integer.SIZE;
    }
}
