package org.gfxas.flow.lane;

import java.util.Arrays;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Operator;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Finds the instructions of which nothing can be known, so that their sources need not be computed:
 *
 * <pre>
 * v_cmp_lt_u32 vcc, v1, s4     s4 comes from an argument on every path, so v1 does not matter
 * v_add_u32 v2, v2, v1         v2 comes from data, as in a sort
 * ds_write_b32 v2, v3          so does this address
 * </pre>
 *
 * Its state has two bits for each register: whether it is not known, and whether it holds a lane's data. The two differ under a
 * mask: {@code (group * 256 + id) & 63} is known. A mistake here only leaves a value unknown.
 */
final class Taint implements Pass<long[]> {
    /** Those that are followed. The state also has bits for the AGPRs, always 0, so that any operand can be looked up. */
    private static final int REGISTERS = Access.FIRST_AGPR;

    private static final int UNKNOWN = 1;
    private static final int DATA = 2;

    /** From a register to its word of the state. */
    private static final int WORD_SHIFT = 5;

    private final DecodedCode code;
    private final Transfers transfers;

    /** By the id of a form, from its first use on. */
    private final @Nullable Rule[] rules;

    /** By instruction, whether it was hopeless when last seen. Taints only go, so that is so on every path. */
    private final boolean[] hopeless;

    /**
     * What a form does with taints.
     *
     * @param passed those that its results take from its sources
     * @param loaded those that its results have if they come from memory
     * @param fatal those of its sources that make it hopeless
     */
    private record Rule(int passed, int loaded, int fatal) {}

    private Taint(DecodedCode code, Transfers transfers) {
        this.code = code;
        this.transfers = transfers;
        rules = new Rule[transfers.formCount()];
        hopeless = new boolean[code.count()];
    }

    /** By instruction. */
    static boolean[] findHopeless(FlowGraph graph, Transfers transfers) {
        Taint pass = new Taint(graph.code(), transfers);
        long[] atEntry = new long[2 * Access.REGISTERS / Long.SIZE];
        // The SGPRs that a wave starts with hold arguments, pointers and the ids of its work-group.
        set(atEntry, 0, Long.SIZE, UNKNOWN);
        Solver.forwards(graph, pass, atEntry);
        return pass.hopeless;
    }

    @Override
    public long[] through(Block block, long[] before) {
        // Each call has a copy of its function, so following those would cost more than it saves.
        if (block.isCalled()) {
            return before;
        }
        long[] state = Arrays.copyOf(before, before.length);
        for (int instruction = block.first(), end = block.end(); instruction < end; instruction++) {
            step(instruction, state);
        }
        return state;
    }

    private void step(int instruction, long[] state) {
        int first = code.firstAccess(instruction);
        int end = code.firstAccess(instruction + 1);
        if (first == end) {
            return;
        }
        int taints = 0;
        for (int at = first; at < end; at++) {
            int access = code.access(at);
            int register = Access.first(access);
            int counted = Access.reads(access) ? UNKNOWN | DATA : 0;
            taints |= (int) (state[register >> WORD_SHIFT] >>> 2 * register) & counted;
        }
        Rule rule = rules[code.formId(instruction)];
        rule = rule != null ? rule : addRule(instruction);
        hopeless[instruction] = transfers.useOf(instruction) != null
                ? (get(state, transfers.formOf(instruction).address.register(code, instruction)) & DATA) != 0
                : (taints & rule.fatal) != 0;
        taints = code.counters(instruction) != 0 ? rule.loaded : taints & rule.passed;
        for (int at = first, results = code.endOfResults(instruction); at < results; at++) {
            int access = code.access(at);
            if (Access.writes(access) && Access.first(access) != Access.EXEC) {
                set(state, Access.first(access), Access.count(access), taints);
            }
        }
    }

    private Rule addRule(int instruction) {
        Form form = code.set().form(code.formId(instruction));
        Unit unit = form.instruction().unit();
        int passed = passedBy(form);
        int fatal = unit != Unit.VECTOR_ALU ? 0 : form.is(Trait.COMPARES) ? UNKNOWN | DATA : passed & DATA;
        Rule rule = new Rule(passed, unit.isVector() ? UNKNOWN | DATA : UNKNOWN, fatal);
        rules[code.formId(instruction)] = rule;
        return rule;
    }

    /** A mask or a choice may leave nothing of an argument, and a picked lane or the half of a dual instruction nothing of data. */
    private static int passedBy(Form form) {
        int passed = form.encoding().half() == Encoding.Half.NEITHER ? UNKNOWN | DATA : 0;
        Formula formula = Formula.of(form.instruction().mnemonic());
        for (Formula.Step step : formula.steps()) {
            boolean masks = step.operator() == Operator.AND
                    && formula.steps().get(step.y()).operator() != Operator.CONSTANT;
            boolean chooses = step.operator() == Operator.SELECT && !formula.reads("clamp");
            passed &= step.operator() == Operator.IN_LANE ? 0 : masks || chooses ? DATA : UNKNOWN | DATA;
        }
        return passed;
    }

    private static int get(long[] state, int register) {
        boolean isFollowed = register >= 0 && register < REGISTERS;
        return isFollowed ? (int) (state[register >> WORD_SHIFT] >>> 2 * register) & (UNKNOWN | DATA) : 0;
    }

    private static void set(long[] state, int first, int count, long taints) {
        for (int register = first; register < first + count && register < REGISTERS; register++) {
            long others = state[register >> WORD_SHIFT] & ~((long) (UNKNOWN | DATA) << 2 * register);
            state[register >> WORD_SHIFT] = others | taints << 2 * register;
        }
    }

    @Override
    public long[] overUnseenCall(long[] state) {
        return state;
    }

    @Override
    public long[] join(long[] known, long[] arriving) {
        long[] both = known;
        for (int i = 0; i < known.length; i++) {
            if ((known[i] & ~arriving[i]) != 0) {
                both = both != known ? both : Arrays.copyOf(known, known.length);
                both[i] &= arriving[i];
            }
        }
        return both;
    }
}
