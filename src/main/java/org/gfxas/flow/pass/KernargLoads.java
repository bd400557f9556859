package org.gfxas.flow.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarLoads;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Operation;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.OffsetKey;
import org.jspecify.annotations.Nullable;

/** Follows the kernarg pointer from a kernel's entry to the loads through it. */
public final class KernargLoads extends ScalarPass {
    /**
     * A load through the kernarg pointer.
     *
     * @param offset of its first byte in the kernarg segment; empty if a register of unknown value is added
     * @param size in bytes
     */
    public record Load(Kernel.SectionOffset location, OptionalLong offset, int size) {}

    private final ScalarLoads scalarLoads = new ScalarLoads(code, machine);
    private final BlockResults<Load> loads = new BlockResults<>();

    /** No load lies ahead of a block with a higher number. */
    private final int lastBlock;

    private KernargLoads(FlowGraph graph) {
        super(graph);
        List<Block> blocks = graph.blocks();
        int last = blocks.size() - 1;
        while (last > 0 && !hasLoad(blocks.get(last))) {
            last--;
        }
        for (int later = last + 1; later < blocks.size(); later++) {
            last = leadsBack(blocks.get(later), last) ? later : last;
        }
        lastBlock = last;
    }

    /** The loads of a kernel's graph, in the order of the code, given the first register of its pointer. */
    public static List<Load> find(FlowGraph graph, int pointer) {
        KernargLoads pass = new KernargLoads(graph);
        Solver.forwards(graph, pass, ScalarState.withKernargPointerIn(pointer));
        // A function may load at another offset for each call.
        Map<Long, Map<Long, Load>> byPlace = new TreeMap<>();
        for (Block block : pass.loads.blocks(graph)) {
            for (Load load : pass.loads.of(block)) {
                long place = OffsetKey.of(load.location.sectionIndex(), load.location.offset());
                Map<Long, Load> byOffset = byPlace.getOrDefault(place, new TreeMap<>());
                byOffset.put(load.offset.orElse(Long.MIN_VALUE), load);
                byPlace.put(place, byOffset);
            }
        }
        List<Load> inOrder = new ArrayList<>();
        for (Map<Long, Load> byOffset : byPlace.values()) {
            inOrder.addAll(byOffset.values());
        }
        return inOrder;
    }

    /** Most kernels soon overwrite the pointer. No instruction brings it back, so none need be run after that. */
    @Override
    public ScalarState through(Block block, ScalarState before) {
        loads.begin(block);
        boolean matters = block.number() <= lastBlock && before.holds(ScalarValue.Kind.KERNARG_LOW);
        return matters ? super.through(block, before) : ScalarState.UNKNOWN;
    }

    @Override
    public @Nullable ScalarState along(Block block, Edge edge, ScalarState after) {
        return edge.to() <= lastBlock ? after : null;
    }

    /** Whether an edge leads to a block with this number or a lower one. */
    private static boolean leadsBack(Block block, int last) {
        for (int i = 0; i < block.out().size(); i++) {
            if (block.out().get(i).to() <= last) {
                return true;
            }
        }
        return false;
    }

    private boolean hasLoad(Block block) {
        int end = Math.min(block.end(), Math.max(code.endOf(Operation.SCALAR_LOAD), code.endOf(Operation.GLOBAL_LOAD)));
        for (int instruction = block.first(); instruction < end; instruction++) {
            if (watches(instruction)) {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean watches(int instruction) {
        Operation operation = code.operation(instruction);
        return operation == Operation.SCALAR_LOAD || operation == Operation.GLOBAL_LOAD;
    }

    @Override
    void observe(Block block, int instruction) {
        Operation operation = code.operation(instruction);
        int base = code.find(instruction, operation == Operation.SCALAR_LOAD ? "sbase" : "saddr");
        ScalarValue pointer =
                base == DecodedCode.NONE ? null : machine.address(instruction, base, ScalarValue.Kind.KERNARG_LOW);
        if (pointer != null) {
            OptionalLong offset = operation == Operation.SCALAR_LOAD
                    ? scalarLoads.offset(instruction, pointer)
                    : OptionalLong.empty();
            loads.add(block, new Load(code.locate(instruction), offset, scalarLoads.size(instruction)));
        }
    }
}
