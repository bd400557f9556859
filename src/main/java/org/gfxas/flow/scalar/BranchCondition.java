package org.gfxas.flow.scalar;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * What a branch on {@code scc} proves of a scalar register, such as that {@code s5} is less than 2.
 *
 * @param right a constant, or the number of another register
 * @param orders the ways in which the two sides may lie, as bits: less, equal, greater
 */
public record BranchCondition(int left, int right, boolean ofRegisters, boolean unsigned, int orders) {
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;
    private static final int ANY = LESS | EQUAL | GREATER;

    /** The operand code of {@code vcc}. */
    private static final int FIRST_NAMED = 106;

    /**
     * What holds if the last of some straight instructions is a branch, and is taken. Nothing, unless a comparison among
     * them decides it. After {@code s_sub_i32 s5, s9, 1}, that {@code s5} is 0 also tells that {@code s9} is 1.
     */
    public static List<BranchCondition> takenAtEndOf(DecodedCode code, int first, int last) {
        Operation branch = code.operation(last);
        if (branch != Operation.BRANCH_IF_SCC && branch != Operation.BRANCH_UNLESS_SCC) {
            return List.of();
        }
        ScalarSet written = ScalarSet.NONE;
        int instruction = last - 1;
        for (; instruction >= first && !code.writes(instruction, Implicit.SCC); instruction--) {
            written = written.withWritesOf(code, instruction);
        }
        List<BranchCondition> all = new ArrayList<>(1);
        BranchCondition known = instruction < first ? null : of(code, instruction);
        while (known != null) {
            if (!known.reads(written)) {
                all.add(branch == Operation.BRANCH_IF_SCC ? known : known.opposite());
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
        return new BranchCondition(left, right, ofRegisters, unsigned, ANY & ~orders);
    }

    public boolean reads(ScalarSet registers) {
        return registers.contains(left) || (ofRegisters && registers.contains(right));
    }

    public boolean isSameAs(BranchCondition other) {
        return hasSidesOf(other) && unsigned == other.unsigned && orders == other.orders;
    }

    /** Whether no values of the registers satisfy both. */
    public boolean contradicts(BranchCondition other) {
        if (ofRegisters || other.ofRegisters) {
            boolean comparable = unsigned == other.unsigned || orders == EQUAL || other.orders == EQUAL;
            return hasSidesOf(other) && comparable && (orders & other.orders) == 0;
        } else if (left != other.left) {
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
        return left == other.left && right == other.right && ofRegisters == other.ofRegisters;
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
        return OperandKind.SGPR.isIn(Access.kind(access))
                && Access.count(access) == 1
                && Access.first(access) < FIRST_NAMED;
    }
}
