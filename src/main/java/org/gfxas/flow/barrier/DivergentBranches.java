package org.gfxas.flow.barrier;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.descriptor.EntryRegisters;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Kernel;

/**
 * Finds the branches at which the waves of a work-group may part. Its state is the scalar registers that may differ.
 *
 * <pre>
 * v_readfirstlane_b32 s4, v0     // s4 may differ between waves,
 * s_cmp_lt_u32 s4, 128           // and so may scc
 * s_cbranch_scc1 other
 * </pre>
 */
public final class DivergentBranches implements Pass<ScalarSet> {
    private static final ScalarSet ALL = ScalarSet.range(0, Access.SCALARS);

    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final BitSet branches = new BitSet();

    private DivergentBranches(CodeFlow flow) {
        code = flow.graph().code();
        implicit = new ImplicitAccesses(code, flow.waveSize());
    }

    /** Returns the numbers of the blocks that end in one. */
    public static BitSet find(CodeFlow flow) {
        DivergentBranches pass = new DivergentBranches(flow);
        List<ScalarSet> starts = new ArrayList<>();
        for (Routine routine : flow.routines()) {
            Kernel kernel = routine.kernel();
            starts.add(kernel != null ? pass.atEntryOf(kernel) : ALL);
        }
        Solver.forwards(flow.graph(), pass, flow.graph().entries(), starts);
        return pass.branches;
    }

    private ScalarSet atEntryOf(Kernel kernel) {
        ScalarSet divergent = ScalarSet.of(code.set().get(Property.FIRST_TTMP) + EntryRegisters.TTMP_OF_WAVE_ID);
        for (EntryLocation place : kernel.descriptor().entryRegisters().places()) {
            if (place.enabled() && place.value().differsByWave()) {
                divergent = divergent.with(ScalarSet.of(place.first()));
            }
        }
        return divergent;
    }

    @Override
    public ScalarSet through(Block block, ScalarSet before) {
        ScalarSet divergent = before;
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (instruction == block.last() && block.out().size() > 1 && reads(instruction, divergent)) {
                branches.set(block.number());
            }
            if (code.changesScalars(instruction)) {
                ScalarSet written = ScalarSet.NONE.withAllWritesOf(code, instruction);
                boolean differs = isSource(instruction) || reads(instruction, divergent);
                divergent = differs ? divergent.with(written) : divergent.without(written);
            }
        }
        return divergent;
    }

    private boolean isSource(int instruction) {
        return code.unit(instruction).isVectorAlu()
                || code.operation(instruction) == Operation.GET_HARDWARE_REGISTER
                || BarrierUse.of(code, instruction) != null;
    }

    private boolean reads(int instruction, ScalarSet registers) {
        for (int i = 0; i < implicit.countWithOperands(instruction); i++) {
            int access = implicit.withOperands(instruction, i);
            for (int offset = 0; Access.reads(access) && offset < Access.count(access); offset++) {
                if (registers.contains(Access.first(access) + offset)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public ScalarSet overUnseenCall(ScalarSet state) {
        return ALL;
    }

    @Override
    public ScalarSet join(ScalarSet known, ScalarSet arriving) {
        return known.with(arriving);
    }
}
