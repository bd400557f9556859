package org.gfxas.isa;

/**
 * The kind of an operation that finishes after its instruction has issued. Operations of one kind finish in order,
 * unless said here. Whether two kinds on one {@link Counter} keep their order depends on the processor.
 */
public enum Traffic {
    /** It bumps no counter. */
    NONE,
    /** A vector load without a sampler, or an atomic that returns. */
    LOAD,
    SAMPLE,
    /** A sample that may take the path of a plain load, so that it keeps its order with neither kind. */
    POINT_SAMPLE,
    BVH,
    /** A vector store, or an atomic that does not return. */
    STORE,
    /** Goes to memory or to LDS, as its address decides, and so may overtake another. */
    FLAT,
    /** A copy between memory and LDS that counts as vector memory. */
    LDS_DMA,
    LDS,
    GDS,
    /** Scalar memory, clocks and the state of barriers, which finish in any order. */
    SCALAR,
    MESSAGE,
    /** An export of anything but a position or a parameter. */
    EXPORT,
    POSITION_EXPORT,
    PARAMETER_EXPORT,
    LDS_DIRECT,
    ASYNC,
    TENSOR;

    /** Whether it moves bytes between memory and LDS, past the registers. */
    public boolean isCopy() {
        return this == LDS_DMA || this == ASYNC || this == TENSOR;
    }
}
