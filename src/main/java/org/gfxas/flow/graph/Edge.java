package org.gfxas.flow.graph;

/** A way from one block to another. Both are given by their numbers in the {@link FlowGraph}. */
public record Edge(Kind kind, int from, int to) {
    public enum Kind {
        /** On to the next instruction. */
        NEXT,
        /** A branch or jump to a target. */
        TAKEN,
        /** From a call into its copy of the function. */
        CALL,
        /** From that copy to the instruction after the call. */
        RETURN,
        /** From a call straight to the instruction after it, where the function may come back by a way that is not seen. */
        OVER_CALL
    }

    /** Whether it leads to the head of a loop from inside. Every cycle has such an edge. */
    public boolean isBackEdge() {
        return to <= from;
    }
}
