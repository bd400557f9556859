package org.gfxas.flow.lane;

import org.gfxas.flow.graph.Block;
import org.jspecify.annotations.Nullable;

/** A part of a block that waves run without waiting for each other. It ends with the block, or with a wait at a barrier. */
final class Segment implements Comparable<Segment> {
    final Block block;
    final int first;
    final int end;

    /** The instructions of the {@link Slice}, in order. */
    final int[] slice;

    /** What the registers are needed for at its start. */
    final Demand demand;

    /** What follows the barrier that ends it. */
    final @Nullable Segment next;

    Segment(Block block, int first, int end, int[] slice, Demand demand, @Nullable Segment next) {
        this.block = block;
        this.first = first;
        this.end = end;
        this.slice = slice;
        this.demand = demand;
        this.next = next;
    }

    /** In the order of the graph. */
    @Override
    public int compareTo(Segment other) {
        int order = Integer.compare(block.number(), other.block.number());
        return order != 0 ? order : Integer.compare(first, other.first);
    }
}
