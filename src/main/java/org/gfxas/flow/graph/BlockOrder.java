package org.gfxas.flow.graph;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Orders the blocks so that each comes before those it leads to. In a loop that cannot hold, so the blocks that all
 * lead to each other form a <em>component</em>, and stand together. This is Tarjan's search, without recursion.
 *
 * <p>The search finishes a function before it looks past a call. So it also learns which functions never return, as
 * one that only traps, and takes away the way on from their calls: what lies there is other code.
 */
final class BlockOrder {
    /** The blocks, first to last. */
    final int[] blocks;

    /** By block. One that leads to another has the same number or a higher one. */
    final int[] components;

    private final Skeleton skeleton;

    /** By block: when the search first met it, from 1, and the earliest open block that it is known to lead to. */
    private final int[] met;

    private final int[] lowest;
    private final byte[] edgesTaken;

    /** The blocks from which a path leads to a return or out of sight. */
    private final BitSet exits = new BitSet();

    /** The blocks that the search has left but whose component is still open, in the order of leaving. */
    private final int[] left;

    private int leftCount;
    private int metCount;
    private int componentCount;
    private int unplaced;

    BlockOrder(Skeleton skeleton) {
        this.skeleton = skeleton;
        unplaced = skeleton.count();
        blocks = new int[unplaced];
        components = new int[unplaced];
        met = new int[unplaced];
        lowest = new int[unplaced];
        edgesTaken = new byte[unplaced];
        left = new int[unplaced];
        Arrays.fill(components, Skeleton.NONE);
        int[] path = new int[unplaced];
        for (int block = 0; block < blocks.length; block++) {
            if (met[block] == 0) {
                search(block, path);
            }
        }
    }

    int componentCount() {
        return componentCount;
    }

    private void search(int root, int[] path) {
        int depth = 0;
        path[depth++] = enter(root);
        while (depth > 0) {
            int block = path[depth - 1];
            if (edgesTaken[block] == 2) {
                leave(block);
                if (--depth > 0) {
                    absorb(path[depth - 1], block);
                }
                continue;
            }
            int successor = edgesTaken[block]++ == 0 ? skeleton.targets[block] : wayOn(block);
            if (successor != Skeleton.NONE && met[successor] == 0) {
                path[depth++] = enter(successor);
            } else if (successor != Skeleton.NONE) {
                absorb(block, successor);
            }
        }
    }

    private int wayOn(int block) {
        int callee = skeleton.isCall(block) && !skeleton.unknown.get(block) ? skeleton.targets[block] : Skeleton.NONE;
        if (callee != Skeleton.NONE && components[callee] != Skeleton.NONE && !exits.get(callee)) {
            skeleton.nexts[block] = Skeleton.NONE;
        }
        return skeleton.nexts[block];
    }

    private int enter(int block) {
        met[block] = ++metCount;
        lowest[block] = metCount;
        exits.set(block, skeleton.unknown.get(block) && !skeleton.isCall(block));
        return block;
    }

    private void absorb(int block, int successor) {
        if (exits.get(successor) && !comesBack(block, successor)) {
            exits.set(block);
        }
        if (components[successor] == Skeleton.NONE) {
            lowest[block] = Math.min(lowest[block], lowest[successor]);
        }
    }

    /** Whether the successor is a finished callee, whose return leads only to the caller's next block. */
    private boolean comesBack(int block, int successor) {
        int next = skeleton.nexts[block];
        return skeleton.isCall(block)
                && next != Skeleton.NONE
                && next != successor
                && components[successor] != Skeleton.NONE;
    }

    /** If the block is the first of its component that was met, the component is whole, and gets its place. */
    private void leave(int block) {
        left[leftCount++] = block;
        if (lowest[block] != met[block]) {
            return;
        }
        int members = 0;
        while (members < leftCount && met[left[leftCount - 1 - members]] >= met[block]) {
            members++;
        }
        unplaced -= members;
        for (int i = 0; i < members; i++) {
            int member = left[--leftCount];
            blocks[unplaced + i] = member;
            components[member] = componentCount;
            exits.set(member, exits.get(block));
        }
        componentCount++;
    }
}
