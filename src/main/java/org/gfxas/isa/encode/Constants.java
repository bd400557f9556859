package org.gfxas.isa.encode;

import org.gfxas.isa.FloatFormat;
import org.gfxas.isa.Form;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Operand.Mark;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.ValueType;

/**
 * Works out the bits that a constant has in an operand, and whether they are inline or a literal. That depends on the
 * operand's type: {@code 0x3c00} is the inline 1.0 in an f16 and a literal in an f32, and as a literal of an f64 it is
 * the high word.
 */
final class Constants {
    private static final int SIGNS = Mark.NEG.bit() | Mark.ABS.bit();
    private static final long LOW_WORD = 0xffffffffL;
    /** 1/(2 pi) as llvm-mc prints it. As a bfloat16 it would round to the value above the inline one. */
    private static final double INVERSE_TWO_PI = 0.15915494;

    private final boolean inverseTwoPi;
    private final boolean literal64;

    Constants(InstructionSet set) {
        inverseTwoPi = set.has(Property.INVERSE_TWO_PI);
        literal64 = set.has(Property.LITERAL64);
    }

    /** Sets the argument's code and literal. */
    Fit fit(WrittenOperand argument, Operand operand, Form form) {
        boolean wide = operand.type().bits() == Long.SIZE;
        if (argument.deferred != null) {
            argument.code = wide && literal64 ? InlineConstants.LITERAL64 : InlineConstants.LITERAL;
            argument.literal = 0;
            return operand.is(Mark.SYMBOL) ? Fit.FITS : Fit.NOT_YET_KNOWN;
        }
        int folded = argument.marks & ~operand.marks();
        if (((folded & SIGNS) != 0 && !operand.is(Mark.FOLD))
                || ((folded & ~SIGNS) != 0 && !operand.is(Mark.FOLD_SEXT))) {
            return Fit.WRONG_MARK;
        }
        Fit fit = wide ? wide(argument, operand, folded, form) : narrow(argument, operand, folded);
        boolean literal = argument.code >= InlineConstants.LITERAL64;
        boolean room = operand.syntax() == Syntax.LITERAL || OperandKind.LITERAL.isIn(operand.kinds());
        return fit == Fit.FITS && literal && !room ? Fit.NEEDS_LITERAL : fit;
    }

    private Fit narrow(WrittenOperand argument, Operand operand, int folded) {
        ValueType type = operand.type();
        long bits;
        if (argument.real) {
            if (type == ValueType.I32) {
                return Fit.REAL_FOR_INTEGER;
            }
            bits = round(
                    Double.longBitsToDouble(fold(argument.value, folded, Long.SIZE)), type, argument.forcedWords > 0);
        } else if (fitsIn(argument.value, type.bits()) || type == ValueType.I32) {
            int width = type.floats().bits();
            bits = fold(argument.value, folded, Math.min(width, type.bits()))
                    & (1L << Math.max(width, type.bits())) - 1;
        } else {
            bits = FloatFormat.OUT_OF_RANGE;
        }
        if (bits == FloatFormat.OUT_OF_RANGE) {
            return Fit.TOO_LARGE;
        }
        argument.code =
                isForced(argument, operand) ? InlineConstants.LITERAL : InlineConstants.code(bits, type, inverseTwoPi);
        argument.literal = bits;
        return Fit.FITS;
    }

    private long round(double value, ValueType type, boolean forced) {
        // llvm-mc holds every 16-bit operand to the range of a half.
        if (type.bits() == Short.SIZE && FloatFormat.HALF.round(value) == FloatFormat.OUT_OF_RANGE) {
            return FloatFormat.OUT_OF_RANGE;
        }
        return value == INVERSE_TWO_PI && inverseTwoPi && !forced
                ? type.floats().inline(InlineConstants.FLOATS - 1)
                : type.floats().round(value);
    }

    private Fit wide(WrittenOperand argument, Operand operand, int folded, Form form) {
        boolean isFloat = operand.type() == ValueType.F64;
        long bits = fold(argument.value, folded, Long.SIZE);
        argument.code = InlineConstants.code(bits, operand.type(), inverseTwoPi);
        if (!isForced(argument, operand)
                && argument.code != InlineConstants.LITERAL
                && (argument.real || (folded & SIGNS) == 0)) {
            return Fit.FITS;
        }
        if (argument.real ? !isFloat : isFloat && (argument.marks & SIGNS) != 0) {
            return argument.real ? Fit.REAL_FOR_INTEGER : Fit.WRONG_MARK;
        }
        boolean oneWord = fitsIn(bits, Integer.SIZE);
        if (!argument.real
                && !oneWord
                && !(literal64 && (form.encoding().words() == 1 || isFloat || argument.forcedWords > 0))) {
            return Fit.TOO_LARGE;
        }
        boolean inline = argument.code != InlineConstants.LITERAL && OperandKind.INLINE.isIn(operand.kinds());
        argument.unforced = isFloat && !argument.real && oneWord && !inline ? bits << Integer.SIZE : bits;
        // An integer of one word, given for a float, is its high word.
        boolean raised = isFloat
                && !argument.real
                && (oneWord
                        ? argument.forcedWords != 2 || !literal64
                        : argument.forcedWords == 1 && operand.syntax() != Syntax.LITERAL);
        return place(argument, operand, raised ? bits << Integer.SIZE : bits, form);
    }

    /** Picks between an inline constant, a literal of one word and one of two, for 64 bits. */
    private Fit place(WrittenOperand argument, Operand operand, long wanted, Form form) {
        boolean isFloat = operand.type() == ValueType.F64;
        boolean hasRoom = literal64 && form.encoding().words() == 1;
        argument.inexact = argument.real && !hasRoom && (wanted & LOW_WORD) != 0;
        long bits = argument.inexact ? wanted & ~LOW_WORD : wanted;
        long word = isFloat ? bits >>> Integer.SIZE : bits & LOW_WORD;
        boolean fitsWord = isFloat ? (bits & LOW_WORD) == 0 : bits >>> Integer.SIZE - 1 == 0;
        int inline = InlineConstants.code(bits, operand.type(), inverseTwoPi);
        if (!isForced(argument, operand) && inline != InlineConstants.LITERAL) {
            argument.code = inline;
        } else if ((literal64 && argument.forcedWords > 0) || (hasRoom && (!fitsWord || hasConstantOperand(form)))) {
            argument.code = InlineConstants.LITERAL64;
            argument.literal = argument.forcedWords == 1 && operand.syntax() != Syntax.LITERAL ? word : bits;
        } else {
            argument.code = InlineConstants.LITERAL;
            argument.literal = word;
            return fitsWord || !isFloat ? Fit.FITS : Fit.TOO_LARGE;
        }
        return Fit.FITS;
    }

    private static boolean hasConstantOperand(Form form) {
        for (Operand operand : form.operands()) {
            if (operand.syntax() == Syntax.LITERAL) {
                return true;
            }
        }
        return false;
    }

    private static boolean isForced(WrittenOperand argument, Operand operand) {
        return argument.forcedWords > 0 || !OperandKind.INLINE.isIn(operand.kinds());
    }

    private static long fold(long value, int marks, int bits) {
        long sign = 1L << bits - 1;
        long magnitude = (marks & Mark.ABS.bit()) != 0 ? value & ~sign : value;
        return (marks & Mark.NEG.bit()) != 0 ? magnitude ^ sign : magnitude;
    }

    /** As a signed or as an unsigned number. */
    static boolean fitsIn(long value, int bits) {
        return value >= -(1L << bits - 1) && value < 1L << bits;
    }
}
