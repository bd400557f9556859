package org.gfxas.isa;

/** The layout of the offset of {@code ds_swizzle_b32}: the size of a lane's number, and where each mode's values start. */
public final class SwizzleBits {
    public static final int LANE_BITS = 5;
    public static final int ALL_LANES = 31;
    public static final int QUAD_PERM = 0x8000;
    public static final int ROTATE = 0xc000;
    public static final int FFT = 0xe000;

    private SwizzleBits() {}
}
