package org.gfxas.flow.graph;

import java.util.Arrays;
import java.util.List;

/**
 * For each block, the first one that all ways from it must pass. Ways that end, or that can only go round a loop, lead to one
 * block past the last. It intersects the successors' chains until nothing changes, as Cooper, Harvey and Kennedy do.
 */
public final class PostDominators {
    private static final int NONE = -1;

    private final int[] immediate;

    /** By block, its place in an order in which each comes after some successor. The end is first. */
    private final int[] ranks;

    private final int[] depths;

    public PostDominators(List<Block> blocks) {
        int end = blocks.size();
        immediate = new int[end + 1];
        ranks = new int[end + 1];
        depths = new int[end + 1];
        Arrays.fill(immediate, NONE);
        immediate[end] = end;
        boolean[] leaves = new boolean[end];
        int[] order = rank(blocks, leaves);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int block : order) {
                int common = leaves[block] ? end : NONE;
                for (Edge edge : blocks.get(block).out()) {
                    if (immediate[edge.to()] != NONE) {
                        common = common == NONE ? edge.to() : intersect(common, edge.to());
                    }
                }
                changed |= immediate[block] != common;
                immediate[block] = common;
                depths[block] = depths[common] + 1;
            }
        }
    }

    /** The number of the block past the last. */
    public int end() {
        return immediate.length - 1;
    }

    public int immediate(int block) {
        return immediate[block];
    }

    /** How many blocks all ways from it must pass. */
    public int depth(int block) {
        return depths[block];
    }

    /** Searches backwards from the blocks that lead to the end, which it marks. */
    private int[] rank(List<Block> blocks, boolean[] leaves) {
        int[] order = new int[blocks.size()];
        int ranked = 0;
        for (boolean onlyDeadEnds : new boolean[] {true, false}) {
            for (int root = blocks.size() - 1; root >= 0; root--) {
                if (ranks[root] == 0 && (!onlyDeadEnds || blocks.get(root).out().isEmpty())) {
                    leaves[root] = true;
                    ranked = rankFrom(root, blocks, order, ranked);
                }
            }
        }
        return order;
    }

    /** Takes how many blocks have their place in the order, and returns how many do afterwards. */
    private int rankFrom(int root, List<Block> blocks, int[] order, int before) {
        int ranked = before;
        order[ranked++] = root;
        ranks[root] = ranked;
        for (int searched = before; searched < ranked; searched++) {
            for (Edge edge : blocks.get(order[searched]).in()) {
                if (ranks[edge.from()] == 0) {
                    order[ranked++] = edge.from();
                    ranks[edge.from()] = ranked;
                }
            }
        }
        return ranked;
    }

    private int intersect(int first, int second) {
        int one = first;
        int other = second;
        while (one != other) {
            if (ranks[one] > ranks[other]) {
                one = immediate[one];
            } else {
                other = immediate[other];
            }
        }
        return one;
    }
}
