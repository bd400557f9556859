package org.gfxas.flow.scalar;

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

    /**
     * What holds if the last of some straight instructions is a branch, and is taken. Null unless a comparison among
     * them decides it, whose registers they leave unchanged.
     */
    public static @Nullable BranchCondition takenAtEndOf(DecodedCode code, int first, int last) {
        Operation branch = code.operation(last);
        if (branch != Operation.BRANCH_IF_SCC && branch != Operation.BRANCH_UNLESS_SCC) {
            return null;
        }
        ScalarSet written = ScalarSet.NONE;
        for (int instruction = last - 1; instruction >= first; instruction--) {
            if (code.writes(instruction, Implicit.SCC)) {
                BranchCondition made = of(code, instruction);
                return made == null || made.reads(written)
                        ? null
                        : branch == Operation.BRANCH_IF_SCC ? made : made.opposite();
            }
            written = written.withWritesOf(code, instruction);
        }
        return null;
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

    /** Not {@code exec} or {@code m0}, which instructions write without naming them. */
    private static boolean isPlainRegister(int access) {
        return OperandKind.SGPR.isIn(Access.kind(access));
    }
}
