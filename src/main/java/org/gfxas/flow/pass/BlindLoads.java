package org.gfxas.flow.pass;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.Summary;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Kernel;

/** Finds the scalar loads whose base is no user SGPR and was written on no path. The state is the set of such SGPRs. */
public final class BlindLoads implements Pass<ScalarSet> {
    /**
     * A load through registers that hold no address.
     *
     * @param base the first register of the pair
     */
    public record BlindLoad(Kernel.SectionOffset location, int base) {}

    private final DecodedCode code;

    /** The instructions. */
    private final BlockResults<Integer> loads = new BlockResults<>();

    private BlindLoads(DecodedCode code) {
        this.code = code;
    }

    /** Those of a kernel's graph, in the order of the code. */
    public static List<BlindLoad> find(FlowGraph graph, Summary summary, int userSgprs) {
        DecodedCode code = graph.code();
        BlindLoads pass = new BlindLoads(code);
        ScalarSet unwritten = ScalarSet.range(userSgprs, code.set().get(Property.SGPRS));
        Solver.forwards(graph, pass, unwritten.inCommonWith(pass.bases()));
        Map<Integer, BlindLoad> byWord = new TreeMap<>();
        for (Block block : pass.loads.blocks(graph)) {
            // An unseen path may write the base and then come to any load, except one that the kernel starts with.
            if (!summary.jumpsOutOfSight()
                    || block.number() == graph.entries().get(0).number()) {
                for (int load : pass.loads.ofAllCopies(block, graph)) {
                    byWord.put(code.word(load), new BlindLoad(code.locate(load), Access.first(pass.base(load))));
                }
            }
        }
        return List.copyOf(byWord.values());
    }

    @Override
    public ScalarSet through(Block block, ScalarSet before) {
        loads.begin(block);
        ScalarSet unwritten = before;
        for (int instruction = block.first(); instruction < block.end() && !unwritten.isEmpty(); instruction++) {
            if (code.writesScalars(instruction)) {
                if (isBlind(instruction, unwritten)) {
                    loads.add(block, instruction);
                }
                unwritten = unwritten.without(ScalarSet.NONE.withWritesOf(code, instruction));
            }
        }
        return unwritten;
    }

    @Override
    public ScalarSet overUnseenCall(ScalarSet state) {
        return ScalarSet.NONE;
    }

    @Override
    public ScalarSet join(ScalarSet known, ScalarSet arriving) {
        return known.inCommonWith(arriving);
    }

    /** Only these registers matter, and once they are written the pass has nothing left to do. */
    private ScalarSet bases() {
        ScalarSet bases = ScalarSet.NONE;
        int end = Math.max(code.endOf(Operation.SCALAR_LOAD), code.endOf(Operation.SCALAR_BUFFER_LOAD));
        for (int instruction = 0; instruction < end; instruction++) {
            if (isLoad(instruction)) {
                bases = bases.withReadsOf(code, instruction);
            }
        }
        return bases;
    }

    private boolean isLoad(int instruction) {
        Operation operation = code.operation(instruction);
        return operation == Operation.SCALAR_LOAD || operation == Operation.SCALAR_BUFFER_LOAD;
    }

    private boolean isBlind(int instruction, ScalarSet unwritten) {
        if (!isLoad(instruction)) {
            return false;
        }
        int base = base(instruction);
        return Access.isUsed(base)
                && (unwritten.contains(Access.first(base)) || unwritten.contains(Access.first(base) + 1));
    }

    private int base(int load) {
        return code.operand(load, code.find(load, "sbase"));
    }
}
