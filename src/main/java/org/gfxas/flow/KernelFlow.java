package org.gfxas.flow;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.descriptor.EntryPlace;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.elf.Symbol;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Landmark;
import org.gfxas.flow.pass.BlindLoads;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.flow.pass.UnsetReads;
import org.gfxas.isa.Operation;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.decode.Access;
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

    /** One past the highest, also in a kernel that allocates its VGPRs as it runs. */
    public int registersNamed(RegisterFile file) {
        int count = 0;
        for (Block entry : entries()) {
            count = Math.max(count, entry.ahead().registerCount(file));
        }
        return count;
    }

    public List<KernargLoads.Load> kernargLoads() {
        EntryPlace pointer = kernel.descriptor().entryRegisters().find(EntryValue.KERNARG_SEGMENT_PTR);
        return flow == null || pointer == null ? List.of() : flow.kernargLoads().find(entries(), pointer.first());
    }

    public List<BlindLoads.BlindLoad> blindLoads() {
        long userSgprs = kernel.descriptor().entryRegisters().userSgprs();
        return flow == null ? List.of() : flow.blindLoads().find(entries(), (int) userSgprs);
    }

    /** Each entry must set what it reads. Firmware that takes the first of two has preloaded nothing. */
    public List<UnsetReads.UnsetRead> unsetReads() {
        Set<UnsetReads.UnsetRead> reads = new LinkedHashSet<>();
        List<Block> entries = entries();
        for (int i = 0; flow != null && i < entries.size(); i++) {
            reads.addAll(flow.unsetReads().find(entries.get(i), setUp(i == entries.size() - 1)));
        }
        return List.copyOf(reads);
    }

    /** The first instruction of a kind that it reaches, or {@link DecodedCode#NONE}. */
    public int first(Landmark kind) {
        for (Block entry : entries()) {
            int word = entry.ahead().first(kind);
            if (flow != null && word != CodeImage.NOWHERE) {
                return flow.graph().code().at(word);
            }
        }
        return DecodedCode.NONE;
    }

    /** Whether all the code that it reaches is in the graph. */
    public boolean isKnownWhole() {
        for (Block entry : entries()) {
            if (!entry.ahead().isKnownWhole()) {
                return false;
            }
        }
        return flow != null;
    }

    /** As if its code were in another file. */
    public KernelFlow withoutCode() {
        return new KernelFlow(kernel, null, List.of());
    }

    /** The blocks at which it can start. */
    public List<Block> entries() {
        return flow == null ? List.of() : flow.graph().entries(entryWords);
    }

    private BitSet setUp(boolean preloaded) {
        BitSet registers = new BitSet();
        for (EntryPlace place : kernel.descriptor().entryRegisters().places()) {
            boolean counts = place.enabled() && (preloaded || place.value() != EntryValue.PRELOADED_ARGUMENTS);
            if (counts && (place.file() == RegisterFile.SGPR || place.file() == RegisterFile.VGPR)) {
                int first = place.first() + (place.file() == RegisterFile.VGPR ? Access.FIRST_VGPR : 0);
                registers.set(first, first + place.count());
            }
        }
        // A header of code object v2 can enable user SGPRs that a descriptor has no field for.
        if (kernel.symbol().type() == Symbol.Type.HSA_KERNEL) {
            registers.set(0, (int) kernel.descriptor().entryRegisters().userSgprs());
        }
        return registers;
    }
}
