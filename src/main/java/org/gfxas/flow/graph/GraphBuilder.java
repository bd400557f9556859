package org.gfxas.flow.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;

/** Turns what was explored into a graph: orders the blocks, matches returns, draws the edges and sums up the code. */
final class GraphBuilder {
    private final Skeleton skeleton;
    private final BlockOrder order;
    private final Returns returns;

    /** By a block of the skeleton, its number in the graph. The blocks where returns meet come after all these. */
    private final int[] numbers;

    private final List<List<Edge>> in = new ArrayList<>();
    private final List<List<Edge>> out = new ArrayList<>();

    GraphBuilder(DecodedCode code, BitSet leaders, Map<Integer, Integer> targets, BitSet doubtful) {
        skeleton = new Skeleton(code, leaders, targets, doubtful);
        order = new BlockOrder(skeleton);
        returns = new Returns(skeleton);
        numbers = new int[skeleton.count()];
        for (int number = 0; number < numbers.length; number++) {
            numbers[order.blocks[number]] = number;
        }
    }

    FlowGraph build() {
        for (int number = 0; number < numbers.length + returns.groupCount(); number++) {
            in.add(new ArrayList<>(2));
            out.add(new ArrayList<>(2));
        }
        for (int block : order.blocks) {
            connect(block);
        }
        Summary[] summaries = summarize();
        List<Block> blocks = new ArrayList<>();
        for (int block : order.blocks) {
            Summary ahead = summaries[order.components[block]];
            blocks.add(block(
                    blocks.size(),
                    skeleton.firsts[block],
                    skeleton.firsts[block + 1],
                    skeleton.unknown.get(block),
                    ahead));
        }
        while (blocks.size() < in.size()) {
            blocks.add(block(blocks.size(), 0, 0, false, new Summary()));
        }
        return new FlowGraph(skeleton.code, blocks, skeleton.firsts, numbers);
    }

    private Block block(int number, int first, int end, boolean hasUnknownEdge, Summary ahead) {
        return new Block(
                number, first, end, List.copyOf(in.get(number)), List.copyOf(out.get(number)), hasUnknownEdge, ahead);
    }

    private void connect(int block) {
        boolean call = skeleton.isCall(block);
        int next = skeleton.nexts[block];
        if (skeleton.targets[block] != Skeleton.NONE) {
            add(call ? Edge.Kind.CALL : Edge.Kind.TAKEN, numbers[block], numbers[skeleton.targets[block]]);
        }
        if (next != Skeleton.NONE) {
            add(call ? Edge.Kind.OVER_CALL : Edge.Kind.NEXT, numbers[block], numbers[next]);
        }
        int group = returns.group(block);
        if (group != Skeleton.NONE && !call) {
            add(Edge.Kind.RETURN, numbers[block], numbers.length + group);
            // A matched return goes to a known place, so the summaries must not count it as out of sight.
            skeleton.unknown.clear(block);
        } else if (group != Skeleton.NONE && next != Skeleton.NONE) {
            add(Edge.Kind.RESUME, numbers.length + group, numbers[next]);
        }
    }

    private void add(Edge.Kind kind, int from, int to) {
        Edge edge = new Edge(kind, from, to);
        out.get(from).add(edge);
        in.get(to).add(edge);
    }

    /** By component. Going from the last block to the first, each finds the components after it complete. */
    private Summary[] summarize() {
        Summary[] summaries = new Summary[order.componentCount()];
        for (int component = 0; component < summaries.length; component++) {
            summaries[component] = new Summary();
        }
        for (int number = numbers.length - 1; number >= 0; number--) {
            int block = order.blocks[number];
            Summary summary = summaries[order.components[block]];
            summary.add(skeleton.code, skeleton.firsts[block], skeleton.firsts[block + 1]);
            if (skeleton.hasOpenEnd(block)) {
                summary.add(Landmark.OPEN_END, skeleton.code.word(skeleton.last(block)));
            }
            if (skeleton.unknown.get(block)) {
                summary.addUnknownEdge(skeleton.isCall(block));
            }
            for (int successor : new int[] {skeleton.targets[block], skeleton.nexts[block]}) {
                if (successor != Skeleton.NONE) {
                    summary.add(summaries[order.components[successor]]);
                }
            }
        }
        return summaries;
    }
}
