package org.gfxas.kernel;

/** The work-items of a work-group in each dimension. */
public record WorkgroupSize(int x, int y, int z) {
    public int items() {
        return x * y * z;
    }
}
