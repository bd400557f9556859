package org.gfxas.flow.pass;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarState;

/** Carries the values of the scalar registers through the graph. It keeps no ranges, so loops soon settle. */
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
    abstract void observe(Block block, int instruction);

    @Override
    public ScalarState through(Block block, ScalarState before) {
        machine.load(before);
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            observe(block, instruction);
            machine.run(instruction);
        }
        return machine.state();
    }

    @Override
    public ScalarState overUnseenCall(ScalarState state) {
        return ScalarState.UNKNOWN;
    }

    @Override
    public final ScalarState join(ScalarState known, ScalarState arriving) {
        return known.join(arriving, Precision.CONSTANTS);
    }
}
