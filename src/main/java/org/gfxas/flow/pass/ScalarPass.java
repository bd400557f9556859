package org.gfxas.flow.pass;

import org.gfxas.collect.IntList;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.SharedByCopies;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarState;

/** Carries the values of the scalar registers through the graph. It keeps no ranges, so loops soon settle. */
abstract class ScalarPass implements Pass<ScalarState> {
    final FlowGraph graph;
    final DecodedCode code;
    final ScalarMachine machine;

    /** The instructions that matter. */
    private final SharedByCopies<int[]> slices;

    ScalarPass(FlowGraph graph) {
        this.graph = graph;
        code = graph.code();
        machine = new ScalarMachine(code);
        slices = new SharedByCopies<>(graph);
    }

    /** Whether {@link #observe} wants an instruction. */
    abstract boolean watches(int instruction);

    /** Looks at an instruction just before the machine runs it. */
    abstract void observe(Block block, int instruction);

    @Override
    public ScalarState through(Block block, ScalarState before) {
        machine.load(before);
        for (int instruction : slice(block)) {
            if (watches(instruction)) {
                observe(block, instruction);
            }
            machine.run(instruction);
        }
        return machine.state();
    }

    private int[] slice(Block block) {
        int[] slice = slices.get(block);
        if (slice == null) {
            IntList found = new IntList();
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                if (code.changesScalars(instruction) || watches(instruction)) {
                    found.add(instruction);
                }
            }
            slice = found.toArray();
            slices.put(block, slice);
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
