package org.gfxas.flow.graph;

/** A way from one block to another. Both are given by their numbers in the {@link FlowGraph}. */
public record Edge(Kind kind, int from, int to) {
    public enum Kind {
        /** On to the next instruction. */
        NEXT,
        /** A branch or jump to its target. */
        TAKEN,
        /** From a call into the function. */
        CALL,
        /** From a call straight to the instruction after it, for a pass that sums up the function or does not know it. */
        OVER_CALL,
        /** From a return to the empty block where a function's returns meet. */
        RETURN,
        /** From that block to the instruction after each call of the function. */
        RESUME
    }
}
