package org.gfxas.flow.graph;

import org.jspecify.annotations.Nullable;

/**
 * An analysis that a {@link Solver} runs over the graph. "Before" and "after" are in the solver's direction.
 *
 * @param <S> what it knows at one place; never changed once it is handed over
 */
public interface Pass<S> {
    /**
     * The state after a block. The last call for a block has the state that holds on all paths to it. A block that changes
     * nothing should give {@code before} itself, since a state is never joined with itself.
     */
    S through(Block block, S before);

    /** What arrives along an edge of the block that has just been run, or null if the pass does not go that way. */
    default @Nullable S along(Block block, Edge edge, S after) {
        return after;
    }

    /** What is left of that state when a function that is not seen has returned. Other calls are edges like any. */
    S overUnseenCall(S state);

    /** What holds on both ways into a block: {@code known} itself if that is all of it. */
    S join(S known, S arriving);

    /** The same for a state that has come round a loop. It must settle in a few steps. */
    default S widen(S known, S arriving) {
        return join(known, arriving);
    }
}
