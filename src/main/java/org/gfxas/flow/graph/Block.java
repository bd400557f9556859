package org.gfxas.flow.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Instructions that are entered at the first only and left at the last only. A function's instructions have a block for
 * each call, so several blocks may be copies of one another.
 *
 * @param number its place in the graph, where a block comes before those it leads to, as far as loops allow
 * @param first the number of its first instruction
 * @param end that of its last, plus one
 * @param hasUnknownEdge whether its last instruction may also jump to, or call, a place that no edge shows
 * @param isCalled whether a call has led to it, and has not returned yet
 */
public record Block(
        int number, int first, int end, List<Edge> in, List<Edge> out, boolean hasUnknownEdge, boolean isCalled) {
    /** Completes new blocks, whose edges still lead to nodes: each gets the number of its target, and enters there. */
    public static void link(Block[] blocks, int[] numbersOfNodes) {
        for (Block block : blocks) {
            for (int i = 0, count = block.out.size(); i < count; i++) {
                Edge ofNodes = block.out.get(i);
                Edge edge = new Edge(ofNodes.kind(), block.number, numbersOfNodes[ofNodes.to()]);
                block.out.set(i, edge);
                blocks[edge.to()].in.add(edge);
            }
        }
    }

    /** Some blocks, and all that they lead to, each once. */
    public static List<Block> reachedFrom(List<Block> some, List<Block> all) {
        BitSet seen = new BitSet();
        List<Block> reached = new ArrayList<>();
        ArrayDeque<Block> pending = new ArrayDeque<>(some);
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (!seen.get(block.number)) {
                seen.set(block.number);
                reached.add(block);
                for (Edge edge : block.out) {
                    pending.push(all.get(edge.to()));
                }
            }
        }
        return reached;
    }

    public int last() {
        return end - 1;
    }

    /** The first edge of this kind that leaves the block. */
    public @Nullable Edge edge(Edge.Kind kind) {
        for (Edge edge : out) {
            if (edge.kind() == kind) {
                return edge;
            }
        }
        return null;
    }
}
