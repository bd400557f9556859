package org.gfxas.isa.encode;

import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Sizing;
import org.gfxas.syntax.Expression;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first form that a statement fits. The forms of a mnemonic are the bits of a set, and each register strikes out those
 * that do not take its shape at its place:
 *
 * <pre>
 * v_add_f32   v0,   1.0,  s2
 * e32         yes   ?     no
 * e64         yes   ?     yes     only this form is left to have its constant and its modifiers tried
 * </pre>
 *
 * Which forms take a shape is worked out when it is first met.
 */
final class FormSelector {
    static final int VCC = 106;

    private static final int HIGH_VGPRS = OperandKind.VGPR_HIGH.bit() | OperandKind.HALF_HIGH.bit();

    /** Marks a set of forms as learned, so that an empty one is not 0. No mnemonic has so many forms. */
    private static final int LEARNED = 1 << 31;

    private final Constants constants;
    private int maskWidth = 2;

    FormSelector(InstructionSet set) {
        constants = new Constants(set);
    }

    void setWaveSize(int lanes) {
        maskWidth = lanes / Integer.SIZE;
    }

    /** The number of SGPRs that hold a bit for each lane. */
    int maskWidth() {
        return maskWidth;
    }

    @Nullable
    Form select(Statement statement) {
        Mnemonic mnemonic = statement.mnemonic;
        int left = mnemonic.formsByLength[statement.argumentCount];
        int untried = 0;
        for (int place = 0; place < statement.argumentCount; place++) {
            WrittenOperand argument = statement.arguments[place];
            if (argument.shape == WrittenOperand.NO_SHAPE || argument.marks != 0) {
                untried |= 1 << place;
            } else {
                int slot = place * WrittenOperand.SHAPES + argument.shape;
                int taking = mnemonic.formsByRegister[slot];
                left &= taking != 0 ? taking : learn(statement, place, slot);
            }
        }
        for (int i = 0; left != 0; i++, left >>>= 1) {
            if ((left & 1) != 0 && fits(mnemonic.forms[i], statement, untried)) {
                return mnemonic.forms[i];
            }
        }
        return null;
    }

    private int learn(Statement statement, int place, int slot) {
        Form[] forms = statement.mnemonic.forms;
        int taking = LEARNED;
        for (int i = 0; i < forms.length; i++) {
            Operand[] operands = forms[i].operands();
            boolean takes = place < operands.length
                    && fit(statement.arguments[place], operands[place], forms[i], statement) == Fit.FITS;
            taking |= takes ? 1 << i : 0;
        }
        statement.mnemonic.formsByRegister[slot] = taking;
        return taking;
    }

    /** Where it answers true, each constant has its code for this form. */
    boolean fits(Form form, Statement statement) {
        return form.operands().length == statement.argumentCount
                && fits(form, statement, (1 << statement.argumentCount) - 1);
    }

    /** Tries the modifiers, and the operands at the places that have a bit. */
    private boolean fits(Form form, Statement statement, int places) {
        if ((statement.straysFor(form) | statement.missingFor(form)) != 0) {
            return false;
        }
        for (int i = 0, rest = places; rest != 0; i++, rest >>>= 1) {
            if ((rest & 1) != 0 && fit(statement.arguments[i], form.operands()[i], form, statement) != Fit.FITS) {
                return false;
            }
        }
        return true;
    }

    Fit fit(WrittenOperand argument, Operand operand, Form form, Statement statement) {
        if ((argument.kind & operand.kinds()) == 0) {
            return otherFit(argument, operand, form, statement);
        }
        if (argument.isConstant()) {
            return constants.fit(argument, operand, form);
        }
        // A width that follows from modifiers is checked once they are in the words, where the message can say why.
        boolean anyWidth = argument.width == NamedRegister.ANY_WIDTH || operand.sizing() == Sizing.BUFFER_ADDRESS;
        if (!anyWidth && !operand.takesWidth(argument.width, maskWidth)) {
            return Fit.WRONG_WIDTH;
        }
        return (argument.marks & ~operand.marks()) == 0 ? Fit.FITS : Fit.WRONG_MARK;
    }

    private Fit otherFit(WrittenOperand argument, Operand operand, Form form, Statement statement) {
        return switch (operand.syntax()) {
            case VALUE -> {
                if (argument.kind == WrittenOperand.LIST && operand.sizing() == Sizing.IMAGE_ADDRESS) {
                    yield Fit.FITS;
                }
                // Each kind of high VGPR follows its low kind.
                yield ((argument.kind & HIGH_VGPRS) >> 1 & operand.kinds()) != 0 ? Fit.TOO_HIGH : Fit.WRONG_KIND;
            }
            case VCC -> {
                boolean vcc = argument.kind == OperandKind.SGPR.bit() && argument.code == VCC && argument.marks == 0;
                yield !vcc ? Fit.WRONG_KIND : argument.width == maskWidth ? Fit.FITS : Fit.WRONG_WIDTH;
            }
            case OFF -> argument.kind == OperandKind.OFF.bit() ? Fit.FITS : Fit.WRONG_KIND;
            case LIST -> argument.kind == WrittenOperand.LIST ? partsFit(statement, operand.parts()) : Fit.WRONG_KIND;
            case LITERAL -> argument.isConstant() ? constants.fit(argument, operand, form) : Fit.WRONG_KIND;
            case NUMBER, HEX -> numberFit(argument, operand);
            case BRANCH -> branchFit(argument);
            default -> argument.kind == WrittenOperand.OWN_GRAMMAR ? Fit.FITS : Fit.WRONG_KIND;
        };
    }

    private static Fit partsFit(Statement statement, int[] parts) {
        boolean fits = statement.addressCount == parts.length;
        for (int i = 0; fits && i < parts.length; i++) {
            fits = statement.addresses[i].width == parts[i];
        }
        return fits ? Fit.FITS : Fit.WRONG_WIDTH;
    }

    private static Fit numberFit(WrittenOperand argument, Operand operand) {
        if (!argument.isConstant()) {
            return Fit.WRONG_KIND;
        }
        if (argument.deferred != null || argument.marks != 0) {
            return argument.marks != 0 ? Fit.WRONG_MARK : Fit.NOT_YET_KNOWN;
        }
        if (operand.range().tolerates(argument.value)) {
            return Fit.FITS;
        }
        return argument.real ? Fit.REAL_FOR_INTEGER : Fit.TOO_LARGE;
    }

    private static Fit branchFit(WrittenOperand argument) {
        if (!argument.isConstant() || argument.marks != 0 || argument.real) {
            return Fit.WRONG_KIND;
        }
        if (argument.deferred != null) {
            return argument.deferred instanceof Expression.SymbolReference ? Fit.FITS : Fit.WRONG_KIND;
        }
        return Constants.fitsIn(argument.value, Short.SIZE) ? Fit.FITS : Fit.TOO_LARGE;
    }
}
