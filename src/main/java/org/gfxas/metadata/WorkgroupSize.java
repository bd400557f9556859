package org.gfxas.metadata;

/** The work-items of a work-group in each dimension. */
public record WorkgroupSize(int x, int y, int z) {
    /** Whether a launch can have these sides. */
    public static boolean isPossible(long x, long y, long z) {
        // Each side is bounded first, so that the product cannot overflow.
        return Math.min(x, Math.min(y, z)) >= 1
                && Math.max(x, Math.max(y, z)) <= KernelMetadata.LARGEST_WORKGROUP
                && x * y * z <= KernelMetadata.LARGEST_WORKGROUP;
    }

    public int items() {
        return x * y * z;
    }

    @Override
    public String toString() {
        return x + " x " + y + " x " + z;
    }
}
