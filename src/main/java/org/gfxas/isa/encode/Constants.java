package org.gfxas.isa.encode;

import org.gfxas.isa.FloatFormat;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Operand.Mark;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.ValueType;

/** Works out the bits that a constant has in an operand, and whether they are inline or a literal. */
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

    /** Sets the argument's code and literal. An instruction of one word has room for a 64-bit literal. */
    Fit fit(Argument argument, Operand operand, boolean oneWord) {
        if (argument.deferred != null) {
            boolean wide = literal64 && operand.type().bits() == Long.SIZE && oneWord;
            argument.code = wide ? InlineConstants.LITERAL64 : InlineConstants.LITERAL;
            argument.literal = 0;
            return operand.is(Mark.SYMBOL) ? Fit.FITS : Fit.NOT_YET_KNOWN;
        }
        int folded = argument.marks & ~operand.marks();
        if (((folded & SIGNS) != 0 && !operand.is(Mark.FOLD))
                || ((folded & ~SIGNS) != 0 && !operand.is(Mark.FOLD_SEXT))) {
            return Fit.WRONG_MARK;
        }
        Fit fit = operand.type().bits() == Long.SIZE
                ? wide(argument, operand, folded, oneWord)
                : narrow(argument, operand, folded);
        boolean literal = argument.code >= InlineConstants.LITERAL64;
        boolean room = operand.syntax() == Syntax.LITERAL || OperandKind.LITERAL.isIn(operand.kinds());
        return fit == Fit.FITS && literal && !room ? Fit.NEEDS_LITERAL : fit;
    }

    /** Whether the literal of a 64-bit float holds its high word only, though the low one is not 0. */
    static boolean losesLowWord(Argument argument, Operand operand) {
        return argument.real
                && operand.type() == ValueType.F64
                && argument.code == InlineConstants.LITERAL
                && (argument.value & LOW_WORD) != 0;
    }

    private Fit narrow(Argument argument, Operand operand, int folded) {
        ValueType type = operand.type();
        long bits;
        if (argument.real) {
            if (type == ValueType.I32) {
                return Fit.REAL_FOR_INTEGER;
            }
            bits = round(Double.longBitsToDouble(fold(argument.value, folded, Long.SIZE)), type);
        } else if (fitsIn(argument.value, type.bits()) || type == ValueType.I32) {
            bits = fold(argument.value, folded, type.floats().bits() == Short.SIZE ? Short.SIZE : type.bits())
                    & LOW_WORD;
        } else {
            bits = FloatFormat.OUT_OF_RANGE;
        }
        if (bits == FloatFormat.OUT_OF_RANGE || argument.forcedWords > 1) {
            return Fit.TOO_LARGE;
        }
        argument.code =
                isForced(argument, operand) ? InlineConstants.LITERAL : InlineConstants.code(bits, type, inverseTwoPi);
        argument.literal = bits;
        return Fit.FITS;
    }

    private long round(double value, ValueType type) {
        // llvm-mc holds every 16-bit operand to the range of a half.
        if (type.bits() == Short.SIZE && FloatFormat.HALF.round(value) == FloatFormat.OUT_OF_RANGE) {
            return FloatFormat.OUT_OF_RANGE;
        }
        return value == INVERSE_TWO_PI && inverseTwoPi
                ? type.floats().inline(InlineConstants.FLOATS - 1)
                : type.floats().round(value);
    }

    private Fit wide(Argument argument, Operand operand, int folded, boolean oneWord) {
        boolean isFloat = operand.type() == ValueType.F64;
        long bits = fold(argument.value, folded, Long.SIZE);
        boolean forced = isForced(argument, operand);
        argument.code = InlineConstants.code(bits, operand.type(), inverseTwoPi);
        if (!forced && argument.code != InlineConstants.LITERAL && folded == 0) {
            return Fit.FITS;
        }
        if (argument.real ? !isFloat : isFloat && (argument.marks & SIGNS) != 0) {
            return argument.real ? Fit.REAL_FOR_INTEGER : Fit.WRONG_MARK;
        }
        boolean roomForTwo = literal64 && oneWord && argument.forcedWords != 1;
        if (!argument.real && !fitsIn(bits, Integer.SIZE) && !literal64) {
            return Fit.TOO_LARGE;
        }
        if (isFloat && !argument.real && fitsIn(bits, Integer.SIZE) && argument.forcedWords != 2) {
            bits <<= Integer.SIZE;
        }
        boolean needsTwo = argument.forcedWords == 2
                || operand.syntax() == Syntax.LITERAL
                || (isFloat ? (bits & LOW_WORD) != 0 : bits != (int) bits || (bits < 0 && roomForTwo));
        if (needsTwo && roomForTwo) {
            argument.code = InlineConstants.LITERAL64;
            argument.literal = bits;
            return Fit.FITS;
        }
        boolean cut = !argument.real
                && argument.forcedWords != 1
                && (isFloat ? (bits & LOW_WORD) != 0 : !fitsIn(bits, Integer.SIZE));
        argument.literal = isFloat ? bits >>> Integer.SIZE : bits & LOW_WORD;
        argument.code = forced
                ? InlineConstants.LITERAL
                : InlineConstants.code(isFloat ? bits & ~LOW_WORD : bits, operand.type(), inverseTwoPi);
        return cut || argument.forcedWords == 2 ? Fit.TOO_LARGE : Fit.FITS;
    }

    private static boolean isForced(Argument argument, Operand operand) {
        return argument.forcedWords > 0 || operand.syntax() == Syntax.LITERAL;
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
