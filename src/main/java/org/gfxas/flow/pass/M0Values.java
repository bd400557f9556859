package org.gfxas.flow.pass;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.RegisterNames;
import org.jspecify.annotations.Nullable;

/** Finds the constants that some instructions have in {@code m0}. */
public final class M0Values extends ScalarPass {
    private final BitSet readers;
    private final int register;

    /** By the numbers of a block and of an instruction. */
    private final Map<List<Integer>, Integer> values = new HashMap<>();

    public M0Values(FlowGraph graph, BitSet readers) {
        super(graph);
        this.readers = readers;
        // The wave size matters only to vcc and exec.
        register = Access.first(RegisterNames.access(Implicit.M0, Use.READ, code.set(), Integer.SIZE));
        Solver.forwards(graph, this, ScalarState.UNKNOWN);
    }

    /** Null unless all paths to this copy of the instruction agree. */
    public @Nullable Integer at(Block block, int instruction) {
        return values.get(List.of(block.number(), instruction));
    }

    @Override
    boolean watches(int instruction) {
        return readers.get(instruction);
    }

    @Override
    void observe(Block block, int instruction) {
        ScalarValue value = machine.valueOf(register);
        if (value != null && value.kind() == ScalarValue.Kind.CONSTANT) {
            values.put(List.of(block.number(), instruction), value.number());
        } else {
            values.remove(List.of(block.number(), instruction));
        }
    }
}
