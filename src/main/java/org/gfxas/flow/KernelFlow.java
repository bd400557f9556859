package org.gfxas.flow;

import java.util.List;
import org.gfxas.descriptor.EntryPlace;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.BlindLoads;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.isa.Operation;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/** What is provable of the code that one kernel reaches. A pass runs when its result is asked for. */
public final class KernelFlow {
    /** The highest register of a file that a kernel uses, and the first instruction that does. */
    public record HighestRegister(int number, Kernel.SectionOffset location) {}

    private final Kernel kernel;
    private final @Nullable CodeFlow flow;
    private final List<Integer> entryWords;

    /** There is no flow, and no entry, for a kernel whose code is not in the file. */
    KernelFlow(Kernel kernel, @Nullable CodeFlow flow, List<Integer> entryWords) {
        this.kernel = kernel;
        this.flow = flow;
        this.entryWords = entryWords;
    }

    public Kernel kernel() {
        return kernel;
    }

    /** The graph that it shares with the other kernels of its wave size; null if its code is not in the file. */
    public @Nullable FlowGraph graph() {
        return flow == null ? null : flow.graph();
    }

    /** Null if it uses none, and for the VGPRs of a kernel that allocates them as it runs. */
    public @Nullable HighestRegister highest(RegisterFile file) {
        RegisterUse use = new RegisterUse();
        for (Block entry : entries()) {
            if (file == RegisterFile.VGPR && entry.ahead().has(Operation.ALLOCATE_VGPRS)) {
                return null;
            }
            use.add(file, entry.ahead().registerCount(file), entry.ahead().highestUse(file));
        }
        return flow == null || use.count(file) == 0
                ? null
                : new HighestRegister(
                        use.count(file) - 1, flow.graph().code().image().locate(use.place(file)));
    }

    public List<KernargLoads.Load> kernargLoads() {
        EntryPlace pointer = kernel.descriptor().entryRegisters().find(EntryValue.KERNARG_SEGMENT_PTR);
        return flow == null || pointer == null ? List.of() : flow.kernargLoads().find(entries(), pointer.first());
    }

    public List<BlindLoads.BlindLoad> blindLoads() {
        long userSgprs = kernel.descriptor().entryRegisters().userSgprs();
        return flow == null ? List.of() : flow.blindLoads().find(entries(), (int) userSgprs);
    }

    /** As if its code were in another file. */
    public KernelFlow withoutCode() {
        return new KernelFlow(kernel, null, List.of());
    }

    /** The blocks at which it can start. */
    public List<Block> entries() {
        return flow == null ? List.of() : flow.graph().entries(entryWords);
    }
}
