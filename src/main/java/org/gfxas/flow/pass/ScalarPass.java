package org.gfxas.flow.pass;

import java.util.HashMap;
import java.util.Map;
import org.gfxas.collect.IntList;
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

    /** By a block's first instruction, those that matter. The copies of a function share them. */
    private final Map<Integer, IntList> slices = new HashMap<>();

    ScalarPass(FlowGraph graph) {
        this.graph = graph;
        code = graph.code();
        machine = new ScalarMachine(code);
    }

    /** Whether {@link #observe} wants an instruction. */
    abstract boolean watches(int instruction);

    /** Looks at an instruction just before the machine runs it. */
    abstract void observe(Block block, int instruction);

    @Override
    public ScalarState through(Block block, ScalarState before) {
        machine.load(before);
        IntList slice = slice(block);
        for (int i = 0; i < slice.size(); i++) {
            int instruction = slice.get(i);
            if (watches(instruction)) {
                observe(block, instruction);
            }
            machine.run(instruction);
        }
        return machine.state();
    }

    private IntList slice(Block block) {
        IntList slice = slices.get(block.first());
        if (slice == null) {
            slice = new IntList();
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                if (code.changesScalars(instruction) || watches(instruction)) {
                    slice.add(instruction);
                }
            }
            slices.put(block.first(), slice);
        }
        return slice;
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
