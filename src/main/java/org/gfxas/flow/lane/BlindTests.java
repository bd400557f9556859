package org.gfxas.flow.lane;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Operator;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;

/**
 * Finds the vector comparisons of which one side comes from arguments or data on every path, as in {@code i < n}. No lane's result
 * can be known, so the other side need not be computed. Its state is the registers that hold such values.
 */
final class BlindTests implements Pass<long[]> {
    private static final int WORDS = Access.FIRST_AGPR / Long.SIZE;

    private final DecodedCode code;
    private final BitSet formsSeen = new BitSet();
    private final BitSet droppingForms = new BitSet();

    // The comparisons that have had such a side, and those that have had none.
    private final BitSet seeing = new BitSet();
    private final BitSet tests = new BitSet();

    private BlindTests(DecodedCode code) {
        this.code = code;
    }

    /** Returns their instructions. */
    static BitSet find(FlowGraph graph) {
        BlindTests pass = new BlindTests(graph.code());
        long[] atEntry = new long[WORDS];
        // The SGPRs that a wave starts with hold arguments, pointers and the ids of its work-group.
        atEntry[0] = -1;
        Solver.forwards(graph, pass, atEntry);
        pass.tests.andNot(pass.seeing);
        return pass.tests;
    }

    @Override
    public long[] through(Block block, long[] before) {
        // Each call has a copy of its function, so following those would cost more than it saves.
        if (block.isCalled()) {
            return before;
        }
        long[] unknown = before.clone();
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            int first = code.firstAccess(instruction);
            int end = code.firstAccess(instruction + 1);
            boolean isUnknown = code.counters(instruction) != 0;
            for (int at = first; at < end && !isUnknown; at++) {
                int register = Access.first(code.access(at));
                isUnknown = Access.reads(code.access(at))
                        && register < Access.FIRST_AGPR
                        && (unknown[register / Long.SIZE] >>> register & 1) != 0;
            }
            if (first < end && code.unit(instruction) == Unit.VECTOR_ALU && code.is(instruction, Trait.COMPARES)) {
                (isUnknown ? tests : seeing).set(instruction);
            }
            isUnknown = isUnknown && !mayDropSource(instruction);
            for (int at = first; at < end; at++) {
                if (Access.writes(code.access(at))) {
                    set(unknown, code.access(at), isUnknown);
                }
            }
        }
        return unknown;
    }

    /** A mask, a field or a choice may leave nothing of a source. */
    private boolean mayDropSource(int instruction) {
        int form = code.formId(instruction);
        if (form == DecodedCode.NONE) {
            return false;
        }
        if (!formsSeen.get(form)) {
            formsSeen.set(form);
            for (Formula.Step step : Formula.of(code.mnemonic(instruction)).steps()) {
                droppingForms.set(form, droppingForms.get(form) || drops(step, instruction));
            }
        }
        return droppingForms.get(form) && code.counters(instruction) == 0;
    }

    private boolean drops(Formula.Step step, int instruction) {
        List<Formula.Step> steps = Formula.of(code.mnemonic(instruction)).steps();
        boolean isMask = step.operator() == Operator.AND && steps.get(step.y()).operator() != Operator.CONSTANT;
        return isMask || step.operator() == Operator.SELECT || step.operator() == Operator.IN_LANE;
    }

    private static void set(long[] registers, int access, boolean on) {
        int end = Math.min(Access.first(access) + Access.count(access), Access.FIRST_AGPR);
        for (int register = Access.first(access); register < end; register++) {
            registers[register / Long.SIZE] &= ~(1L << register);
            registers[register / Long.SIZE] |= on ? 1L << register : 0;
        }
    }

    @Override
    public long[] overUnseenCall(long[] state) {
        return state;
    }

    @Override
    public long[] join(long[] known, long[] arriving) {
        long[] both = known.clone();
        for (int i = 0; i < both.length; i++) {
            both[i] &= arriving[i];
        }
        return Arrays.equals(both, known) ? known : both;
    }
}
