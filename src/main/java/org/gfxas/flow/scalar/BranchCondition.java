package org.gfxas.flow.scalar;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * What a branch proves of the scalar registers. It is one of three things:
 *
 * <pre>
 * s_cmp_lt_u32 s5, 2      a comparison: s5 is less than 2
 * s_bitcmp1_b32 s5, 3     a test that is not understood: the same words would give 1 again
 * s_cbranch_execz         a flag: exec is 0
 * </pre>
 *
 * @param right a constant, or the number of another register; for the last two, 0
 * @param orders the ways in which the two sides may lie, as bits: less, equal, greater
 * @param test the words of a test, whose left side is then the flag that it sets; else 0
 * @param inputs the registers on which it depends
 */
public record BranchCondition(
        int left, int right, boolean ofRegisters, boolean unsigned, int orders, long test, ScalarSet inputs) {
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;
    private static final int ANY = LESS | EQUAL | GREATER;

    private static final int VCC = Access.VCC;
    private static final int EXEC = 126;

    /** In a set, {@code scc} shares the code of {@code null} or {@code m0}, of which no condition speaks. */
    private static final int SCC = 125;

    private static final ScalarSet SCC_SET = ScalarSet.range(SCC, SCC + 1);
    private static final ScalarSet VCC_SET = ScalarSet.range(VCC, VCC + 2);
    private static final ScalarSet EXEC_SET = ScalarSet.range(EXEC, EXEC + 2);

    /** The registers that instructions write without naming them. */
    public static final ScalarSet FLAGS = SCC_SET.with(VCC_SET).with(EXEC_SET);

    /** A comparison. */
    private BranchCondition(int left, int right, boolean ofRegisters, boolean unsigned, int orders) {
        this(
                left,
                right,
                ofRegisters,
                unsigned,
                orders,
                0,
                ScalarSet.range(left, left + 1).with(ofRegisters ? ScalarSet.range(right, right + 1) : ScalarSet.NONE));
    }

    /** Adds to a set the registers that an instruction may write, by name or not. */
    public static ScalarSet withWritesOf(ScalarSet known, DecodedCode code, int instruction) {
        ScalarSet all = code.writesScalars(instruction) ? known.withWritesOf(code, instruction) : known;
        if (Effects.writes(code.effects(instruction)) != 0) {
            all = code.writes(instruction, Implicit.SCC) ? all.with(SCC_SET) : all;
            all = code.writes(instruction, Implicit.VCC) ? all.with(VCC_SET) : all;
            all = code.writes(instruction, Implicit.EXEC) ? all.with(EXEC_SET) : all;
        }
        return all;
    }

    /**
     * What holds if the last of some straight instructions is a conditional branch, and is taken. After {@code s_sub_i32
     * s5, s9, 1}, that {@code s5} is 0 also tells that {@code s9} is 1.
     */
    public static List<BranchCondition> takenAtEndOf(DecodedCode code, int first, int last, int waveSize) {
        Operation branch = code.operation(last);
        boolean ifSet = branch == Operation.BRANCH_IF_SCC || branch == Operation.BRANCH_IF_LANES;
        if (!ifSet && branch != Operation.BRANCH_UNLESS_SCC && branch != Operation.BRANCH_UNLESS_LANES) {
            return List.of();
        }
        int flag = code.reads(last, Implicit.SCC) ? SCC : code.reads(last, Implicit.VCC) ? VCC : EXEC;
        int orders = ifSet ? ANY - EQUAL : EQUAL;
        BranchCondition ofFlag = new BranchCondition(
                flag, 0, false, false, orders, 0, flag == SCC ? SCC_SET : flag == VCC ? VCC_SET : EXEC_SET);
        List<BranchCondition> all = new ArrayList<>(List.of(ofFlag));
        ScalarSet written = ScalarSet.NONE;
        int instruction = last;
        while (!ofFlag.reads(written) && --instruction >= first) {
            written = withWritesOf(written, code, instruction);
        }
        BranchCondition known = instruction < first || flag != SCC ? null : of(code, instruction);
        BranchCondition tested = instruction < first || known != null
                ? null
                : ofFlag.asResultOf(code, instruction, waveSize / Integer.SIZE);
        if (tested != null && !tested.reads(written)) {
            all.add(tested);
        }
        while (known != null) {
            if (!known.reads(written)) {
                all.add(ifSet ? known : known.opposite());
            }
            ScalarSet changed = ScalarSet.NONE;
            while (!known.reads(changed) && --instruction >= first) {
                changed = code.writesScalars(instruction) ? changed.withWritesOf(code, instruction) : changed;
            }
            written = written.with(changed);
            known = instruction < first ? null : known.before(code, instruction);
        }
        return all;
    }

    /** What holds after an instruction that moves a constant into one register; else null. */
    public static @Nullable BranchCondition afterMove(DecodedCode code, int instruction) {
        if (code.operation(instruction) != Operation.MOVE || !isPlainRegister(code.operand(instruction, 0))) {
            return null;
        }
        ScalarValue constant = ScalarMachine.constant(code, instruction, 1, 0);
        return constant == null
                ? null
                : new BranchCondition(
                        Access.first(code.operand(instruction, 0)), constant.number(), false, false, EQUAL);
    }

    /** For a comparing operation, the {@link #orders} for which it gives 1; else 0. */
    static int orders(Operation relation) {
        return switch (relation) {
            case EQUAL -> EQUAL;
            case NOT_EQUAL -> LESS | GREATER;
            case LESS -> LESS;
            case LESS_OR_EQUAL -> LESS | EQUAL;
            case GREATER -> GREATER;
            case GREATER_OR_EQUAL -> GREATER | EQUAL;
            default -> 0;
        };
    }

    static boolean holds(int orders, int left, int right, boolean unsigned) {
        int order = unsigned ? Integer.compareUnsigned(left, right) : Integer.compare(left, right);
        return (orders & (order < 0 ? LESS : order == 0 ? EQUAL : GREATER)) != 0;
    }

    public BranchCondition opposite() {
        return new BranchCondition(left, right, ofRegisters, unsigned, ANY & ~orders, test, inputs);
    }

    public boolean reads(ScalarSet registers) {
        return registers.overlaps(inputs);
    }

    public boolean isSameAs(BranchCondition other) {
        return hasSidesOf(other) && unsigned == other.unsigned && orders == other.orders;
    }

    /** Whether no values of the registers satisfy both. */
    public boolean contradicts(BranchCondition other) {
        if (ofRegisters || other.ofRegisters) {
            boolean comparable = unsigned == other.unsigned || orders == EQUAL || other.orders == EQUAL;
            return hasSidesOf(other) && comparable && (orders & other.orders) == 0;
        } else if (left != other.left || test != other.test) {
            return false;
        }
        // Each holds on runs of numbers that start at or just after its constant, or where the numbers wrap.
        for (int start : new int[] {right, right + 1, other.right, other.right + 1, 0, Integer.MIN_VALUE}) {
            if (holds(orders, start, right, unsigned) && holds(other.orders, start, other.right, other.unsigned)) {
                return false;
            }
        }
        return true;
    }

    /** This fact about a flag, as one about the inputs of the instruction that set it; null unless it depends on them alone. */
    private @Nullable BranchCondition asResultOf(DecodedCode code, int instruction, int maskWords) {
        boolean pure = code.unit(instruction) == Unit.SCALAR_ALU
                && code.operation(instruction) != Operation.ALLOCATE_VGPRS
                && code.writes(instruction, Implicit.SCC)
                && Effects.reads(code.effects(instruction)) == 0
                && code.end(instruction) - code.word(instruction) <= 2
                && code.image().isKnown(code.end(instruction) - 1);
        ScalarSet read = ScalarSet.NONE;
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int end = Access.first(access) + Access.count(access);
            pure &= !Access.isUsed(access) || end <= VCC + 2 || Access.first(access) == EXEC;
            // Half of a mask does not decide the branch.
            pure &= left == SCC || !Access.writes(access) || Access.count(access) == maskWords;
            read = Access.reads(access) ? read.with(ScalarSet.range(Access.first(access), end)) : read;
        }
        int[] words = code.words(instruction);
        long spelling = Integer.toUnsignedLong(words[0]) | (words.length > 1 ? (long) words[1] << Integer.SIZE : 0);
        return pure && !read.isEmpty() ? new BranchCondition(left, 0, false, false, orders, spelling, read) : null;
    }

    /** The same fact about the source of the instruction that wrote the left side, if it only copied it or added a constant. */
    private @Nullable BranchCondition before(DecodedCode code, int instruction) {
        Operation operation = code.operation(instruction);
        boolean adds = operation == Operation.ADD || operation == Operation.ADD_LOW;
        boolean subtracts = operation == Operation.SUBTRACT || operation == Operation.SUBTRACT_LOW;
        // A sum can wrap, which keeps only equality.
        boolean shifts = (adds || subtracts)
                && code.operandCount(instruction) == 3
                && (orders == EQUAL || orders == ANY - EQUAL);
        if (ofRegisters || !(shifts || operation == Operation.MOVE) || !isPlainRegister(code.operand(instruction, 1))) {
            return null;
        }
        ScalarValue step =
                shifts ? ScalarMachine.constant(code, instruction, 2, 0) : ScalarValue.of(ScalarValue.Kind.CONSTANT, 0);
        int source = Access.first(code.operand(instruction, 1));
        return step == null
                ? null
                : new BranchCondition(
                        source, adds ? right - step.number() : right + step.number(), false, unsigned, orders);
    }

    private boolean hasSidesOf(BranchCondition other) {
        return left == other.left && right == other.right && ofRegisters == other.ofRegisters && test == other.test;
    }

    private static @Nullable BranchCondition of(DecodedCode code, int instruction) {
        int orders = orders(code.operation(instruction));
        if (orders == 0) {
            return null;
        }
        boolean swapped = !Access.isUsed(code.operand(instruction, 0));
        int left = code.operand(instruction, swapped ? 1 : 0);
        int right = code.operand(instruction, swapped ? 0 : 1);
        ScalarValue constant = ScalarMachine.constant(code, instruction, swapped ? 0 : 1, 0);
        if (!isPlainRegister(left) || (constant == null && !isPlainRegister(right))) {
            return null;
        }
        return new BranchCondition(
                Access.first(left),
                constant == null ? Access.first(right) : constant.number(),
                constant == null,
                code.is(instruction, Trait.UNSIGNED),
                swapped ? Integer.reverse(orders) >>> Integer.SIZE - 3 : orders);
    }

    /** One register, and none such as {@code vcc} or {@code m0}, which instructions write without naming them. */
    private static boolean isPlainRegister(int access) {
        return OperandKind.SGPR.isIn(Access.kind(access)) && Access.count(access) == 1 && Access.first(access) < VCC;
    }
}
