package org.gfxas.flow.pass;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarState;
import org.jspecify.annotations.Nullable;

/** Carries the values of the scalar registers through the graph. A value can only turn unknown, so loops settle. */
abstract class ScalarPass implements Pass<ScalarState> {
    final FlowGraph graph;
    final DecodedCode code;
    final ScalarMachine machine;

    ScalarPass(FlowGraph graph) {
        this.graph = graph;
        code = graph.code();
        machine = new ScalarMachine(code);
    }

    /** Looks at an instruction just before the machine runs it. */
    abstract void observe(int instruction);

    /** Whether the pass goes this way, when the machine has run the block. */
    abstract boolean follows(Block block, Edge edge);

    @Override
    public ScalarState through(Block block, ScalarState before) {
        machine.load(before);
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            observe(instruction);
            machine.run(instruction);
        }
        return machine.state();
    }

    /** A call is stepped over as well as into. Coming back by the return would mix the values of all its callers. */
    @Override
    public final @Nullable ScalarState along(Block block, Edge edge, ScalarState after) {
        if (edge.kind() == Edge.Kind.RETURN || !follows(block, edge)) {
            return null;
        }
        return edge.kind() == Edge.Kind.OVER_CALL ? after.without(graph.writtenByCall(block)) : after;
    }

    @Override
    public final ScalarState join(ScalarState known, ScalarState arriving) {
        return known.inCommonWith(arriving);
    }
}
