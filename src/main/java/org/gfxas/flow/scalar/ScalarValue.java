package org.gfxas.flow.scalar;

import org.gfxas.flow.code.CodeImage;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one scalar register. Null stands for nothing.
 *
 * @param number a constant, or for the low half of an address its distance from the base
 * @param source the word of the image that it stems from, so that the disassembler can turn that word into a reference:
 *     for a constant a literal, and for an address that nothing was added to, its {@code s_getpc_b64}; else {@link
 *     CodeImage#NOWHERE}
 * @param negated whether a constant falls as that literal rises
 */
public record ScalarValue(Kind kind, int number, int source, boolean negated) {
    public enum Kind {
        CONSTANT,
        /** The base is the kernarg pointer. */
        KERNARG_LOW,
        KERNARG_HIGH,
        /** The base is the first word of the image. */
        CODE_LOW,
        CODE_HIGH,
        /** In {@code scc}, after a sum to a low half. The number is what must be added to the high half. */
        CARRY,
        BORROW
    }

    public static ScalarValue of(Kind kind, int number) {
        return new ScalarValue(kind, number, CodeImage.NOWHERE, false);
    }

    /** Whether both are known and the same, wherever they stem from. */
    static boolean agree(@Nullable ScalarValue first, @Nullable ScalarValue second) {
        return first != null && second != null && first.kind == second.kind && first.number == second.number;
    }

    public boolean hasSource() {
        return source != CodeImage.NOWHERE;
    }

    boolean isLowHalf() {
        return kind == Kind.KERNARG_LOW || kind == Kind.CODE_LOW;
    }

    boolean isHighHalf() {
        return kind == Kind.KERNARG_HIGH || kind == Kind.CODE_HIGH;
    }

    /** The high half that goes with this low half. */
    ScalarValue highHalf() {
        return of(kind == Kind.KERNARG_LOW ? Kind.KERNARG_HIGH : Kind.CODE_HIGH, 0);
    }

    ScalarValue negate() {
        return new ScalarValue(kind, -number, source, !negated);
    }

    /** This constant or low half plus a constant. A sum of two literals stems from neither. */
    ScalarValue plus(ScalarValue constant) {
        if (kind != Kind.CONSTANT || hasSource() == constant.hasSource()) {
            return of(kind, number + constant.number);
        }
        ScalarValue stem = hasSource() ? this : constant;
        return new ScalarValue(kind, number + constant.number, stem.source, stem.negated);
    }
}
