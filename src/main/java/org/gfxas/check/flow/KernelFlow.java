package org.gfxas.check.flow;

import java.util.List;
import java.util.OptionalLong;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * What is provable of the code that one kernel reaches. The lists are in the order of the code.
 *
 * @param vgpr the highest that it uses; null if it uses none, or allocates VGPRs as it runs
 * @param blindLoads the scalar loads whose base holds no address on any path
 */
public record KernelFlow(
        Kernel kernel,
        @Nullable RegisterUse vgpr,
        @Nullable RegisterUse agpr,
        @Nullable RegisterUse sgpr,
        List<KernargLoad> kernargLoads,
        List<BlindLoad> blindLoads) {

    /** A register, and the first instruction that uses it. */
    public record RegisterUse(int number, Kernel.Location location) {}

    /**
     * A load through the kernarg pointer.
     *
     * @param offset of its first byte in the kernarg segment; empty if a register of unknown value is added
     * @param size in bytes
     */
    public record KernargLoad(Kernel.Location location, OptionalLong offset, int size) {}

    /**
     * A scalar load through registers that no instruction has written and that are no user SGPRs.
     *
     * @param base the first register of the pair
     */
    public record BlindLoad(Kernel.Location location, int base) {}

    public KernelFlow {
        kernargLoads = List.copyOf(kernargLoads);
        blindLoads = List.copyOf(blindLoads);
    }
}
