package org.gfxas.flow.scalar;

import static org.gfxas.flow.scalar.ScalarValue.Kind.BORROW;
import static org.gfxas.flow.scalar.ScalarValue.Kind.CARRY;
import static org.gfxas.flow.scalar.ScalarValue.Kind.CONSTANT;

import org.gfxas.isa.Operation;
import org.jspecify.annotations.Nullable;

/**
 * Sums and comparisons of values that are known only in part.
 *
 * <p>An address is a base that nobody knows plus a distance, which its low half carries. Code moves it in two steps:
 *
 * <pre>
 * s_add_u32  s4, s4, -16
 * s_addc_u32 s5, s5, -1
 * </pre>
 *
 * The pair stays an address only if the second constant is the sign of the first. So the first step leaves in {@code
 * scc} the constant that the second must add, here -1.
 */
final class Arithmetic {
    /** An address has 48 bits. */
    private static final int HIGH_ADDRESS_BITS = 0xffff;

    private Arithmetic() {}

    static @Nullable ScalarValue sum(@Nullable ScalarValue left, @Nullable ScalarValue right, boolean subtracts) {
        if (left == null || right == null) {
            return null;
        } else if (right.kind() == CONSTANT && (left.isInteger() || left.isLowHalf())) {
            return left.plus(subtracts ? right.negate() : right);
        }
        return left.kind() == CONSTANT && (right.isInteger() || right.isLowHalf()) && !subtracts
                ? right.plus(left)
                : null;
    }

    /** What {@link #sum} hands on to {@link #highSum}, if it moves an address. */
    static @Nullable ScalarValue carry(@Nullable ScalarValue left, @Nullable ScalarValue right, boolean subtracts) {
        if (left == null
                || right == null
                || !(left.isLowHalf() || right.isLowHalf())
                || sum(left, right, subtracts) == null) {
            return null;
        }
        int sign = (right.kind() == CONSTANT ? right : left).number() >> Integer.SIZE - 1;
        return ScalarValue.of(subtracts ? BORROW : CARRY, sign);
    }

    static @Nullable ScalarValue highSum(
            @Nullable ScalarValue left, @Nullable ScalarValue right, @Nullable ScalarValue carry, boolean subtracts) {
        if (left == null || right == null) {
            return null;
        }
        ScalarValue half = !subtracts && left.kind() == CONSTANT ? right : left;
        ScalarValue constant = !subtracts && left.kind() == CONSTANT ? left : right;
        boolean fits = ScalarValue.agree(carry, ScalarValue.of(subtracts ? BORROW : CARRY, constant.number()));
        return half.isHighHalf() && constant.kind() == CONSTANT && fits ? half : null;
    }

    /** The high half of an address, if the other side keeps all of its bits. */
    static @Nullable ScalarValue masked(@Nullable ScalarValue left, @Nullable ScalarValue right) {
        if (left == null || right == null) {
            return null;
        }
        ScalarValue half = left.kind() == CONSTANT ? right : left;
        ScalarValue mask = left.kind() == CONSTANT ? left : right;
        boolean keeps = mask.kind() == CONSTANT && (mask.number() & HIGH_ADDRESS_BITS) == HIGH_ADDRESS_BITS;
        return half.isHighHalf() && keeps ? half : null;
    }

    /** The range that a mask or a shift by a constant leaves of an integer. */
    static @Nullable ScalarValue bounded(Operation operation, @Nullable ScalarValue left, @Nullable ScalarValue right) {
        if (right != null && right.kind() == CONSTANT) {
            return ScalarValue.oneOf(Fact.Derivation.apply(operation, ScalarValue.integers(left), right.number()));
        }
        return operation == Operation.MASK && left != null && left.kind() == CONSTANT
                ? bounded(operation, right, left)
                : null;
    }

    static @Nullable ScalarValue absolute(@Nullable ScalarValue value) {
        if (value == null || value.kind() != CONSTANT) {
            return null;
        }
        return value.number() < 0 ? value.negate() : value;
    }

    /** 1 or 0, if both sides are constants. */
    static @Nullable ScalarValue compare(
            Operation relation, @Nullable ScalarValue left, @Nullable ScalarValue right, boolean unsigned) {
        if (left == null || right == null || left.kind() != CONSTANT || right.kind() != CONSTANT) {
            return null;
        }
        boolean holds = (Orders.of(relation) & Orders.of(left.number(), right.number(), unsigned)) != 0;
        return ScalarValue.of(CONSTANT, holds ? 1 : 0);
    }
}
