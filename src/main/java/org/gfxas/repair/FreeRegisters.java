package org.gfxas.repair;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.pass.Liveness;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;

/** Which scalar registers repair may use for itself in an attempt: those that are dead, and that the wave is sure to own. */
final class FreeRegisters {
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final Attempt attempt;

    /** By kernel, how many SGPRs the source itself names. It must own those, whatever its descriptor leaves open. */
    private final Map<String, Integer> namedBySource;

    private final Map<CodeFlow, Liveness> liveness = new HashMap<>();
    private final Map<CodeFlow, int[]> allocated = new HashMap<>();

    /** Takes the counts that an earlier attempt has found, before any long jump named SGPRs, and adds those that lack. */
    FreeRegisters(Attempt attempt, Map<String, Integer> namedBySource) {
        this.attempt = attempt;
        this.namedBySource = namedBySource;
        for (Kernel kernel : attempt.kernels()) {
            namedBySource.computeIfAbsent(
                    kernel.name(), name -> attempt.follow(kernel).registersNamed(RegisterFile.SGPR));
        }
    }

    /** At the target of the branch or jump that starts at a word, whichever call has led there. */
    boolean isLive(int branch, int register) {
        CodeFlow flow = flowAt(branch);
        Liveness live = liveness.computeIfAbsent(flow, key -> new Liveness(flow.graph(), flow.waveSize(), false));
        return targets(branch).anyMatch(target -> live.isLive(target, target.first(), register));
    }

    /** At that target, in rising order. */
    List<Integer> dead(int branch) {
        return IntStream.range(0, flowAt(branch).graph().code().set().get(Property.SGPRS))
                .filter(register -> !isLive(branch, register))
                .boxed()
                .toList();
    }

    /** Whether a branch must bring {@code scc} to its target. One that nothing has set is not worth keeping. */
    boolean needsScc(int branch) {
        return isLive(branch, Access.SCC) && copies(branch).anyMatch(block -> maySetScc(flowAt(branch), block));
    }

    /** How many SGPRs every wave owns that runs the jump at a word. */
    int allocated(int jump) {
        int[] byBlock = allocated.computeIfAbsent(flowAt(jump), this::allocatedByKernels);
        return copies(jump)
                .mapToInt(
                        block -> byBlock[block.number()] != UNREACHED ? byBlock[block.number()] : fewestAllocated(jump))
                .min()
                .orElseThrow();
    }

    private CodeFlow flowAt(int word) {
        return Objects.requireNonNull(attempt.flowAt(word));
    }

    private Stream<Block> copies(int word) {
        FlowGraph graph = flowAt(word).graph();
        return graph.copiesOf(graph.code().at(word)).stream();
    }

    /** There is none for a label at the very end of a function, after which nothing is read. */
    private Stream<Block> targets(int branch) {
        return copies(branch)
                .flatMap(block -> block.out().stream())
                .filter(edge -> edge.kind() == Edge.Kind.TAKEN || edge.kind() == Edge.Kind.CALL)
                .map(flowAt(branch).graph()::target);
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
        // A jump out of sight may come back anywhere.
        return graph.blocks().stream().anyMatch(Block::hasUnknownEdge)
                || IntStream.range(0, graph.entries().size())
                        .anyMatch(i -> seen.get(graph.entries().get(i).number())
                                && flow.routines().get(i).kernel() == null);
    }

    /** By block, the least that a kernel which reaches it has. */
    private int[] allocatedByKernels(CodeFlow flow) {
        FlowGraph graph = flow.graph();
        List<Integer> atEntries = flow.routines().stream()
                .map(Routine::kernel)
                .map(kernel -> kernel == null ? UNREACHED : allocatedBy(kernel))
                .toList();
        Solver<Integer> least = Solver.forwards(graph, new LeastCount(), graph.entries(), atEntries);
        return graph.blocks().stream().mapToInt(least::before).toArray();
    }

    private static final class LeastCount implements Pass<Integer> {
        @Override
        public Integer through(Block block, Integer before) {
            return before;
        }

        @Override
        public Integer overUnseenCall(Integer state) {
            return state;
        }

        @Override
        public Integer join(Integer known, Integer arriving) {
            return known <= arriving ? known : arriving;
        }
    }

    private int allocatedBy(Kernel kernel) {
        KernelDescriptor descriptor = kernel.descriptor();
        return Math.max(
                usable(descriptor.processor(), descriptor.sgprs()), namedBySource.getOrDefault(kernel.name(), 0));
    }

    /**
     * For code that no kernel of the file is seen to run. Inside a kernel, as a case of a table, it is that kernel's. Otherwise
     * the wave owns what the smallest descriptor gives, and all that the code at the target names.
     */
    private int fewestAllocated(int jump) {
        for (Kernel kernel : attempt.kernels()) {
            int entry = attempt.image().entryOf(kernel);
            if (entry != CodeImage.NOWHERE && entry <= jump && attempt.image().inOneFunction(entry, jump)) {
                return allocatedBy(kernel);
            }
        }
        CodeFlow flow = flowAt(jump);
        Processor processor = flow.target().processor();
        if (processor.has(Feature.FIXED_SGPR_ALLOCATION)) {
            return processor.addressableSgprs();
        }
        int named = targets(jump)
                .mapToInt(target -> attempt.summaryFrom(flow.graph().code().word(target.first()))
                        .registerCount(RegisterFile.SGPR))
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
