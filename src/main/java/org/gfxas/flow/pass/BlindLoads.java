package org.gfxas.flow.pass;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.Summary;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/** Finds the scalar loads whose base is no user SGPR and was written on no path. The state is the set of such SGPRs. */
public final class BlindLoads implements Pass<ScalarSet> {
    /**
     * A load through registers that hold no address.
     *
     * @param base the first register of the pair
     */
    public record BlindLoad(Kernel.SectionOffset location, int base) {}

    private final FlowGraph graph;
    private final DecodedCode code;
    private final Solver<ScalarSet> solver;

    /** By word. A later look at a load replaces the earlier, since it has seen more paths. */
    private final NavigableMap<Integer, BlindLoad> loads = new TreeMap<>();

    public BlindLoads(FlowGraph graph) {
        this.graph = graph;
        code = graph.code();
        solver = new Solver<>(graph, this);
    }

    /** Those of one kernel, in the order of the code. */
    public List<BlindLoad> find(List<Block> entries, int userSgprs) {
        loads.clear();
        boolean allPathsSeen =
                solver.solve(entries, ScalarSet.range(userSgprs, code.set().get(Property.SGPRS)));
        for (Block entry : entries) {
            allPathsSeen &= !entry.ahead().jumpsOutOfSight();
        }
        // An unseen path may write the base and then come to any load, except one that the kernel starts with.
        Block first = entries.get(0);
        return List.copyOf(
                (allPathsSeen ? loads : loads.subMap(code.word(first.first()), code.end(first.last()))).values());
    }

    @Override
    public ScalarSet through(Block block, ScalarSet before) {
        ScalarSet unwritten = before;
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (code.writesScalars(instruction)) {
                observe(instruction, unwritten);
                unwritten = unwritten.without(ScalarSet.NONE.withWritesOf(code, instruction));
            }
        }
        return unwritten;
    }

    @Override
    public @Nullable ScalarSet along(Block block, Edge edge, ScalarSet after) {
        Summary ahead = graph.target(edge).ahead();
        if (!ahead.has(Operation.SCALAR_LOAD) && !ahead.has(Operation.SCALAR_BUFFER_LOAD)) {
            return null;
        }
        return edge.kind() == Edge.Kind.OVER_CALL ? after.without(graph.writtenByCall(block)) : after;
    }

    @Override
    public ScalarSet join(ScalarSet known, ScalarSet arriving) {
        return known.inCommonWith(arriving);
    }

    private void observe(int instruction, ScalarSet unwritten) {
        Operation operation = code.operation(instruction);
        if (operation != Operation.SCALAR_LOAD && operation != Operation.SCALAR_BUFFER_LOAD) {
            return;
        }
        int access = code.operand(instruction, code.find(instruction, "sbase"));
        int base = Access.first(access);
        int word = code.word(instruction);
        if (Access.isUsed(access) && (unwritten.contains(base) || unwritten.contains(base + 1))) {
            loads.put(word, new BlindLoad(code.image().locate(word), base));
        } else {
            loads.remove(word);
        }
    }
}
