package org.gfxas.isa.encode;

import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Sizing;
import org.gfxas.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** Finds the form for a statement by comparing bit sets: of its modifiers, and of each argument's kind and width. */
final class FormSelector {
    static final int VCC = 106;

    private static final int HIGH_VGPRS = OperandKind.VGPR_HIGH.bit() | OperandKind.HALF_HIGH.bit();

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
        for (Form form : statement.mnemonic.forms) {
            if (fits(form, statement)) {
                return form;
            }
        }
        return null;
    }

    /** Where it answers true, each constant has its code for this form. */
    boolean fits(Form form, Statement statement) {
        Operand[] operands = form.operands();
        if (operands.length != statement.argumentCount
                || (statement.straysFor(form) | statement.missingFor(form)) != 0) {
            return false;
        }
        for (int i = 0; i < operands.length; i++) {
            if (fit(statement.arguments[i], operands[i], form, statement) != Fit.FITS) {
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
