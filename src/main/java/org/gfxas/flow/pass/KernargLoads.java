package org.gfxas.flow.pass;

import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.Summary;
import org.gfxas.flow.scalar.ScalarLoads;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Operation;
import org.gfxas.kernel.Kernel;

/** Follows the kernarg pointer from a kernel's entry to the loads through it. */
public final class KernargLoads extends ScalarPass {
    /**
     * A load through the kernarg pointer.
     *
     * @param offset of its first byte in the kernarg segment; empty if a register of unknown value is added
     * @param size in bytes
     */
    public record Load(Kernel.SectionOffset location, OptionalLong offset, int size) {}

    private final Solver<ScalarState> solver;
    private final ScalarLoads scalarLoads = new ScalarLoads(code, machine);

    /** By word. A later look at a load replaces the earlier, since it has seen more paths. */
    private final NavigableMap<Integer, Load> loads = new TreeMap<>();

    public KernargLoads(FlowGraph graph) {
        super(graph);
        solver = new Solver<>(graph, this);
    }

    /** The loads of one kernel, in the order of the code, given the first register of its pointer. */
    public List<Load> find(List<Block> entries, int pointer) {
        loads.clear();
        solver.solve(entries, ScalarState.withKernargPointerIn(pointer));
        return List.copyOf(loads.values());
    }

    /** Most kernels soon overwrite the pointer. No instruction brings it back, so none need be run after that. */
    @Override
    public ScalarState through(Block block, ScalarState before) {
        if (before.holds(ScalarValue.Kind.KERNARG_LOW) || block.isEmpty()) {
            return super.through(block, before);
        }
        loads.subMap(code.word(block.first()), code.end(block.last())).clear();
        return ScalarState.UNKNOWN;
    }

    @Override
    boolean follows(Block block, Edge edge) {
        Summary ahead = graph.target(edge).ahead();
        return ahead.has(Operation.SCALAR_LOAD) || ahead.has(Operation.GLOBAL_LOAD);
    }

    @Override
    void observe(int instruction) {
        Operation operation = code.operation(instruction);
        if (operation != Operation.SCALAR_LOAD && operation != Operation.GLOBAL_LOAD) {
            return;
        }
        int base = code.find(instruction, operation == Operation.SCALAR_LOAD ? "sbase" : "saddr");
        ScalarValue pointer =
                base == DecodedCode.NONE ? null : machine.address(instruction, base, ScalarValue.Kind.KERNARG_LOW);
        int word = code.word(instruction);
        if (pointer == null) {
            loads.remove(word);
        } else {
            OptionalLong offset = operation == Operation.SCALAR_LOAD
                    ? scalarLoads.offset(instruction, pointer)
                    : OptionalLong.empty();
            loads.put(word, new Load(code.image().locate(word), offset, scalarLoads.size(instruction)));
        }
    }
}
