package org.gfxas.flow.graph;

import java.util.List;

/**
 * The edges of some blocks in one direction, in flat arrays. A dozen passes walk each graph, and a list and an object for
 * each edge would cost every one of them more in cache misses than most blocks take to run.
 */
final class Adjacency {
    final boolean forwards;
    final Block[] blocks;
    /** By block, where its edges start. Those of the next block start where they end. */
    final int[] starts;

    final Edge[] edges;
    /** By edge, the number of the block at its other end. */
    final int[] neighbours;

    final boolean[] stepsOverCall;

    Adjacency(List<Block> all, boolean forwards) {
        this.forwards = forwards;
        blocks = all.toArray(new Block[0]);
        starts = new int[blocks.length + 1];
        for (int block = 0; block < blocks.length; block++) {
            starts[block + 1] = starts[block] + edgesOf(block).size();
        }
        edges = new Edge[starts[blocks.length]];
        neighbours = new int[edges.length];
        stepsOverCall = new boolean[edges.length];
        for (int block = 0; block < blocks.length; block++) {
            for (int at = starts[block]; at < starts[block + 1]; at++) {
                Edge edge = edgesOf(block).get(at - starts[block]);
                edges[at] = edge;
                neighbours[at] = forwards ? edge.to() : edge.from();
                stepsOverCall[at] = edge.kind() == Edge.Kind.OVER_CALL;
            }
        }
    }

    private List<Edge> edgesOf(int block) {
        return forwards ? blocks[block].out() : blocks[block].in();
    }
}
