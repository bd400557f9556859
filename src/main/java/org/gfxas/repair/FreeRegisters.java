package org.gfxas.repair;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.Liveness;
import org.gfxas.flow.timing.Routine;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.jspecify.annotations.Nullable;

/** Which scalar registers repair may use for itself in an attempt: those that are dead, and that the wave is sure to own. */
final class FreeRegisters {
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final Attempt attempt;

    /** By kernel, how many SGPRs the source itself names. It must own those, whatever its descriptor leaves open. */
    private final Map<String, Integer> namedBySource;

    private final Map<CodeFlow, Liveness> liveness = new HashMap<>();
    private final Map<CodeFlow, int[]> allocated = new HashMap<>();

    /** Takes those of the attempt before, or null for the source as it is written. */
    FreeRegisters(Attempt attempt, @Nullable FreeRegisters earlier) {
        this.attempt = attempt;
        namedBySource = earlier == null ? new HashMap<>() : earlier.namedBySource;
        for (KernelFlow kernel : attempt.kernels()) {
            namedBySource.putIfAbsent(kernel.kernel().name(), kernel.registersNamed(RegisterFile.SGPR));
        }
    }

    /** At the start of a block. */
    boolean isLive(CodeFlow flow, Block block, int register) {
        return liveness.computeIfAbsent(flow, key -> new Liveness(flow.graph(), flow.waveSize(), false))
                .isLive(block, block.first(), register);
    }

    /** In rising order. With no block, that is all SGPRs. */
    List<Integer> dead(CodeFlow flow, @Nullable Block block) {
        return IntStream.range(0, flow.graph().code().set().get(Property.SGPRS))
                .filter(register -> block == null || !isLive(flow, block, register))
                .boxed()
                .toList();
    }

    /** Whether the branch at a word must bring {@code scc} to a block. One that nothing has set is not worth keeping. */
    boolean needsScc(CodeFlow flow, Block landing, int branch) {
        DecodedCode code = flow.graph().code();
        int scc = Access.first(new ImplicitAccesses(code, flow.waveSize()).of(Implicit.SCC, Use.READ));
        return isLive(flow, landing, scc) && maySetScc(flow, flow.graph().blockOf(code.at(branch)));
    }

    /** How many SGPRs every wave that runs a block owns. */
    int allocated(CodeFlow flow, Block block) {
        int count = allocated.computeIfAbsent(flow, this::allocatedByKernels)[block.number()];
        return count != UNREACHED ? count : fewestAllocated(flow, block);
    }

    /** Walks back from the end of a block. Whoever enters the code from outside a kernel may have set it. */
    private static boolean maySetScc(CodeFlow flow, Block last) {
        FlowGraph graph = flow.graph();
        BitSet seen = new BitSet();
        ArrayDeque<Block> pending = new ArrayDeque<>(List.of(last));
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (seen.get(block.number())) {
                continue;
            } else if (IntStream.range(block.first(), block.end())
                    .anyMatch(i -> graph.code().writes(i, Implicit.SCC))) {
                return true;
            }
            seen.set(block.number());
            block.in().forEach(edge -> pending.push(graph.blocks().get(edge.from())));
        }
        List<Block> entries = graph.entries(Routine.words(flow.routines()));
        return IntStream.range(0, entries.size())
                .filter(i -> seen.get(entries.get(i).number()))
                .anyMatch(i -> flow.routines().get(i).kernel() == null
                        || !entries.get(i).ahead().isKnownWhole());
    }

    /** By block, the least that a kernel which reaches it has. */
    @SuppressWarnings("ReferenceEquality") // A kernel is in one graph.
    private int[] allocatedByKernels(CodeFlow flow) {
        FlowGraph graph = flow.graph();
        List<KernelFlow> kernels = new ArrayList<>(attempt.kernels());
        kernels.removeIf(kernel -> kernel.graph() != graph);
        kernels.sort(Comparator.comparingInt(this::allocatedBy));
        int[] counts = new int[graph.blocks().size()];
        Arrays.fill(counts, UNREACHED);
        for (KernelFlow kernel : kernels) {
            int count = allocatedBy(kernel);
            ArrayDeque<Block> pending = new ArrayDeque<>(kernel.entries());
            while (!pending.isEmpty()) {
                Block block = pending.pop();
                if (counts[block.number()] == UNREACHED) {
                    counts[block.number()] = count;
                    // The way back from a function leads to all its callers. This kernel's own go on over the call.
                    block.out().stream()
                            .filter(edge -> edge.kind() != Edge.Kind.RETURN)
                            .forEach(edge -> pending.push(graph.target(edge)));
                }
            }
        }
        return counts;
    }

    private int allocatedBy(KernelFlow kernel) {
        KernelDescriptor descriptor = kernel.kernel().descriptor();
        return Math.max(
                usable(descriptor.processor(), descriptor.sgprs()),
                namedBySource.getOrDefault(kernel.kernel().name(), 0));
    }

    /** For code that no kernel of the file is seen to run. Inside a kernel, as a case of a table, it is that kernel's. */
    private int fewestAllocated(CodeFlow flow, Block block) {
        int word = flow.graph().code().word(block.first());
        for (KernelFlow kernel : attempt.kernels()) {
            int entry = attempt.image().entryOf(kernel.kernel());
            if (entry != CodeImage.NOWHERE && entry <= word && attempt.image().inOneFunction(entry, word)) {
                return allocatedBy(kernel);
            }
        }
        Processor processor = Attempt.inquiry(flow).target().processor();
        if (processor.has(Feature.FIXED_SGPR_ALLOCATION)) {
            return processor.addressableSgprs();
        }
        int named = block.out().stream()
                .mapToInt(edge -> flow.graph().target(edge).ahead().registerCount(RegisterFile.SGPR))
                .max()
                .orElse(0);
        return Math.max(named, usable(processor, RegisterBudget.SGPR_ENCODING_GRANULE));
    }

    /** A descriptor does not tell how much of its allocation is for {@code vcc} and its kin, which lie at the top. */
    private static int usable(Processor processor, int described) {
        return Math.min(
                described,
                RegisterBudget.allocatedSgprs(processor, described)
                        - RegisterBudget.extraSgprs(processor, true, true, true));
    }
}
