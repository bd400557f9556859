package org.gfxas.check;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.timing.Routine;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Origins;

/**
 * Tells which kernels reach a hole that a failed line has left in the code. The missing instruction may have written any
 * register or gone anywhere, and a branch by a number that crosses the hole lands in the wrong place.
 */
final class SpoiltCode {
    private final Origins origins;

    /** The numbers of the blocks that lead to a hole. */
    private final Map<FlowGraph, BitSet> leading = new HashMap<>();

    SpoiltCode(Origins origins) {
        this.origins = origins;
    }

    boolean isReachedBy(KernelFlow flow) {
        FlowGraph graph = flow.graph();
        return graph != null && origins.spoilage().exists() && isReachedFrom(graph, flow.entries());
    }

    boolean isReachedBy(FlowGraph graph, Routine routine) {
        Kernel kernel = routine.kernel();
        return origins.spoilage().exists()
                && ((kernel != null && kernel.spoilt())
                        || isReachedFrom(graph, graph.entries(List.of(routine.word()))));
    }

    private boolean isReachedFrom(FlowGraph graph, List<Block> entries) {
        BitSet spoilt = leading.computeIfAbsent(graph, this::blocksLeadingToHoles);
        return entries.stream().anyMatch(entry -> spoilt.get(entry.number()));
    }

    private BitSet blocksLeadingToHoles(FlowGraph graph) {
        BitSet spoilt = new BitSet();
        Deque<Block> pending = new ArrayDeque<>();
        for (Block block : graph.blocks()) {
            if (!block.isEmpty() && touchesHole(graph, block)) {
                spoilt.set(block.number());
                pending.add(block);
            }
        }
        while (!pending.isEmpty()) {
            for (Edge edge : pending.remove().in()) {
                // A function does not lead to what follows each of its calls; only that call does.
                if (edge.kind() != Edge.Kind.RESUME && !spoilt.get(edge.from())) {
                    spoilt.set(edge.from());
                    pending.add(graph.blocks().get(edge.from()));
                }
            }
        }
        return spoilt;
    }

    private boolean touchesHole(FlowGraph graph, Block block) {
        DecodedCode code = graph.code();
        Kernel.SectionOffset start = code.image().locate(code.word(block.first()));
        long from = start.offset();
        long to = from + (long) Integer.BYTES * (code.end(block.last()) - code.word(block.first()));
        to += code.operation(block.last()).runsOn() ? 1 : 0;
        Edge taken = block.edge(Edge.Kind.TAKEN);
        if (taken != null) {
            Kernel.SectionOffset target =
                    code.image().locate(code.word(graph.target(taken).first()));
            if (target.sectionIndex() == start.sectionIndex()) {
                from = Math.min(from, target.offset());
                to = Math.max(to, target.offset());
            }
        }
        return origins.spoilage().hasHole(start.sectionIndex(), from, to);
    }
}
