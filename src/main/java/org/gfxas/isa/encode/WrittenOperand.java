package org.gfxas.isa.encode;

import org.gfxas.isa.OperandKind;
import org.gfxas.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** An operand as the line has it. The reader refills the same objects for each line. */
final class WrittenOperand {
    /** The {@link #kind} of a value that an operand's own grammar gave. */
    static final int OWN_GRAMMAR = 1 << 29;
    /** The {@link #kind} of a list of image addresses, which {@link Statement#addresses} holds. */
    static final int LIST = 1 << 30;

    /** The {@link #shape} of an operand that is no plain register. */
    static final int NO_SHAPE = -1;

    /** The widths of a shape are 0 to 8 registers, and wider tuples have none. */
    private static final int WIDTHS = 9;

    static final int SHAPES = (OperandKind.values().length + 1) * WIDTHS;

    int position;
    /** The bit of an {@link OperandKind}. A constant has both of the constants' bits. */
    int kind;
    /** The {@code NEG}, {@code ABS} and {@code SEXT} marks that were written. */
    int marks;

    /** A register's operand code; for a constant, the one that it has in the operand last fitted. */
    int code;
    /** In registers; 0 for a named register that suits any width. */
    int width;

    /** A number for a register's kind and width, which decide where it fits; {@code vcc} is a kind of its own. */
    int shape;

    boolean highHalf;

    /** An integer, or the bits of a real as a {@code double}. */
    long value;

    boolean real;
    /** The number of words that {@code lit()} or {@code lit64()} asks for; else 0. */
    int forcedWords;

    @Nullable
    Expression deferred;
    /** What {@code inline()} holds. Until that has a value, the operand stands as the constant 0. */
    @Nullable
    Expression inlined;
    /** What the literal holds, if {@link #code} says that there is one. */
    long literal;
    /** The literal holds only the high word of a 64-bit float, though the low one is not 0. */
    boolean inexact;
    /** What a 64-bit operand would be without {@code lit()}, which the literal must hold if it has two words. */
    long unforced;

    void clear(int newPosition) {
        position = newPosition;
        shape = NO_SHAPE;
        marks = 0;
        highHalf = false;
        real = false;
        inexact = false;
        forcedWords = 0;
        deferred = null;
        inlined = null;
    }

    void setRegister(OperandKind newKind, int newCode, int newWidth) {
        kind = newKind.bit();
        code = newCode;
        width = newWidth;
        boolean vcc = newKind == OperandKind.SGPR && newCode == FormSelector.VCC;
        shape = newWidth >= WIDTHS ? NO_SHAPE : (vcc ? 0 : newKind.ordinal() + 1) * WIDTHS + newWidth;
    }

    boolean isConstant() {
        return kind == OperandKind.CONSTANTS;
    }

    boolean isVector() {
        return (kind & OperandKind.VECTORS) != 0;
    }

    /** Whether two registers of one file have a register in common. */
    boolean overlaps(WrittenOperand other) {
        return kind == OperandKind.AGPR.bit() == (other.kind == OperandKind.AGPR.bit())
                && code < other.code + other.width
                && other.code < code + width;
    }
}
