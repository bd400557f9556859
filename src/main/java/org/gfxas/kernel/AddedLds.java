package org.gfxas.kernel;

/** Whether a kernel expects its launch to add LDS to its own. */
public enum AddedLds {
    /** It has a signature, and neither that nor {@code .gfxas_dynamic_lds} asks for any. */
    NONE,
    SOME,
    /** HIP's {@code extern __shared__} and Triton's buffers may leave no trace in a file. */
    UNKNOWN
}
