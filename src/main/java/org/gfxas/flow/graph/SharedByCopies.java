package org.gfxas.flow.graph;

import org.jspecify.annotations.Nullable;

/** What a pass remembers of each block's instructions, so that it need not walk them again for each copy of the block. */
public final class SharedByCopies<T> {
    private final FlowGraph graph;
    /** By block of the skeleton. Empty until the first is put, since a pass may be made to run one block only. */
    private @Nullable Object[] values = {};

    public SharedByCopies(FlowGraph graph) {
        this.graph = graph;
    }

    @SuppressWarnings("unchecked") // Only put() fills it.
    public @Nullable T get(Block copy) {
        return values.length == 0 ? null : (T) values[graph.originalOf(copy)];
    }

    public void put(Block copy, T value) {
        if (values.length == 0) {
            values = new Object[graph.originalCount()];
        }
        values[graph.originalOf(copy)] = value;
    }
}
