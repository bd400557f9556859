package org.gfxas.check.flow;

import org.jspecify.annotations.Nullable;

/** Instructions that are entered at the first only and left at the last only. Blocks sort by their place. */
final class Block implements Comparable<Block> {
    final int start;
    /** The word of the instruction that ends the block, unless it runs into a label or a barrier. */
    final int last;
    /** The word after the block. */
    final int end;
    /** The role of the instruction that ends the block; else plain. */
    final Role ending;

    /** Of the block itself at first; in the end, of all the code that it leads to. */
    Reach reach;

    /** Where its last instruction branches or calls to, if that is provable. */
    @Nullable
    Block target;

    /** The block after it, if a path runs on to there. */
    @Nullable
    Block next;

    // The search of the FlowGraph.
    int order;
    int lowestOrder;
    int edgesTaken;
    boolean summarized;

    // The PointerTracker's work on the kernel at hand.
    @Nullable
    ScalarState state;

    boolean queued;
    boolean trackedBefore;

    Block(int start, int last, int end, Role ending, Reach reach) {
        this.start = start;
        this.last = last;
        this.end = end;
        this.ending = ending;
        this.reach = reach;
    }

    @Override
    public int compareTo(Block other) {
        return Integer.compare(start, other.start);
    }
}
