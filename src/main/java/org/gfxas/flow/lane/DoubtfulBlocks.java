package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.collect.IntList;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.PostDominators;

/**
 * Finds the blocks of an {@link UnrolledGraph} that other waves may run than the graph says. In
 *
 * <pre>
 * s_cmp_eq_u32 s_wave, s_argument
 * s_cbranch_scc0 done
 * ds_write_b32 v1, v2
 * </pre>
 *
 * the graph has all waves write, or none, but one does. The doubt lasts until the ways meet with the same addresses.
 */
final class DoubtfulBlocks {
    private DoubtfulBlocks() {}

    /**
     * @param visits by the numbers of the blocks
     * @param trustsSteps whether waves that meet at a barrier are taken to have come the same way
     */
    static BitSet find(List<Block> blocks, Visit[] visits, boolean trustsSteps) {
        BitSet doubtful = new BitSet();
        PostDominators meetings = null;
        // By block, the depth of the farthest meeting up to which the doubt has been spread from it, plus one.
        int[] spread = new int[blocks.size()];
        IntList pending = new IntList();
        for (Block fork : blocks) {
            boolean someEnd = fork.out().size() < visits[fork.number()].exits.size();
            if (!visits[fork.number()].mayPart || (!trustsSteps && fork.out().size() < 2)) {
                continue;
            }
            meetings = meetings != null ? meetings : new PostDominators(blocks);
            int meeting = someEnd && trustsSteps ? meetings.end() : meetings.immediate(fork.number());
            int depth = meetings.depth(meeting) + 1;
            addSuccessors(fork, pending);
            while (!pending.isEmpty()) {
                int block = pending.removeLast();
                if (block != meeting && (spread[block] == 0 || spread[block] > depth)) {
                    spread[block] = depth;
                    doubtful.set(block);
                    if (!trustsSteps || !completesBarrier(visits[block])) {
                        addSuccessors(blocks.get(block), pending);
                    }
                }
            }
        }
        for (Block block : afterCrowds(blocks, visits)) {
            doubtful.set(block.number());
        }
        return doubtful;
    }

    /** Code that comes to one place in so many states steers by flags that are not known. Most of those states never occur. */
    private static List<Block> afterCrowds(List<Block> blocks, Visit[] visits) {
        List<Block> crowded = new ArrayList<>();
        for (Block block : blocks) {
            if (visits[block.number()].place.isCrowded) {
                crowded.add(block);
            }
        }
        return Block.reachedFrom(crowded, blocks);
    }

    private static boolean completesBarrier(Visit visit) {
        return visit.exits.size() == 1 && visit.exits.get(0).released() != 0;
    }

    private static void addSuccessors(Block block, IntList pending) {
        for (Edge edge : block.out()) {
            pending.add(edge.to());
        }
    }
}
