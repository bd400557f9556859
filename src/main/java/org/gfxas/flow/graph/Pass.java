package org.gfxas.flow.graph;

import org.jspecify.annotations.Nullable;

/**
 * An analysis that a {@link Solver} runs forwards over the graph.
 *
 * @param <S> what it knows at one place; never changed once it is handed over
 */
public interface Pass<S> {
    /** The state after a block. The last call for a block has the state that holds on all paths to it. */
    S through(Block block, S before);

    /** What arrives along an edge of the block that has just been run, or null if the pass does not go that way. */
    @Nullable
    S along(Block block, Edge edge, S after);

    /** What holds on both ways into a block: {@code known} itself if that is all of it. It must settle in a few steps. */
    S join(S known, S arriving);
}
