package org.gfxas.flow.barrier;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;

/**
 * Finds the branches after which the waves of a work-group may meet at different instructions. Its state is the blocks in
 * which a wave may come to its next barrier.
 *
 * <pre>
 *   s_cbranch_scc1 other     // if waves part here, the two barriers are one meeting
 *   s_barrier
 *   s_endpgm
 * other:
 *   s_barrier
 * </pre>
 */
record MeetingPlaces(Barriers barriers) implements Pass<MeetingPlaces.Span> {
    /** Stands for a set of blocks by the lowest and highest of their numbers, so that its size is bounded. */
    record Span(int lowest, int highest) {
        static final Span EMPTY = new Span(Integer.MAX_VALUE, Integer.MIN_VALUE);
    }

    /** Returns the numbers of the blocks that end in such a branch. */
    static BitSet branchesBetween(CodeFlow flow, Barriers barriers) {
        FlowGraph graph = flow.graph();
        Solver<Span> next = Solver.backwards(graph, new MeetingPlaces(barriers), Span.EMPTY);
        BitSet branches = DivergentBranches.find(flow);
        for (int block = branches.nextSetBit(0); block >= 0; block = branches.nextSetBit(block + 1)) {
            Set<Span> ways = new HashSet<>();
            for (Edge edge : graph.blocks().get(block).out()) {
                ways.add(next.after(graph.target(edge)));
            }
            ways.remove(Span.EMPTY);
            branches.set(block, ways.size() > 1);
        }
        return branches;
    }

    @Override
    public Span through(Block block, Span atEnd) {
        return barriers.in(block).isEmpty() ? atEnd : new Span(block.number(), block.number());
    }

    @Override
    public Span overUnseenCall(Span state) {
        return state;
    }

    @Override
    public Span join(Span known, Span arriving) {
        Span both = new Span(Math.min(known.lowest, arriving.lowest), Math.max(known.highest, arriving.highest));
        return both.equals(known) ? known : both;
    }
}
