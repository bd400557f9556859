package org.gfxas.isa.encode;

import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.Sizing;

/** The rules on vector registers that go beyond an operand's class: alignment, size, file and overlap. */
final class VectorRegisterRules {
    private static final int WIDEST_FREE_ACCUMULATOR = 4;
    private static final int ACCUMULATOR = 3;

    private final InstructionSet set;
    private final int[] words;
    private final boolean evenTuples;

    VectorRegisterRules(InstructionSet set, int[] words) {
        this.set = set;
        this.words = words;
        this.evenTuples = set.has(Property.EVEN_TUPLES);
    }

    void checkAlignment(WrittenOperand argument, Operand operand) {
        if ((argument.code & 1) == 0) {
            return;
        }
        if (argument.width > 1 ? evenTuples && !operand.is(Operand.Mark.ODD) : operand.is(Operand.Mark.EVEN)) {
            String what = argument.width > 1 ? "a tuple of vector registers must start at" : "this operand must be";
            throw new SourceError(argument.position, "on " + set.processor() + ", " + what + " an even register");
        }
    }

    /** The modifiers must be in the words. */
    void checkWidth(WrittenOperand argument, Operand operand, Form form) {
        int needed = operand.sizing().width(set, form, operand, words);
        if (needed == Sizing.OPEN || needed == argument.width) {
            return;
        }
        if (operand.sizing() != Sizing.IMAGE_ADDRESS || !ImageAddresses.tupleHolds(argument.width, needed)) {
            throw wrongSize(argument, operand, needed, argument.width);
        }
    }

    static SourceError wrongSize(WrittenOperand argument, Operand operand, int needed, int found) {
        return new SourceError(
                argument.position,
                "going by " + operand.sizing().cause() + ", this operand must be " + registers(needed) + ", not "
                        + registers(found));
    }

    /** Operands that share the bit which picks AGPRs must all be AGPRs or all be VGPRs. */
    static void checkSameFile(WrittenOperand argument, Operand operand, Form form, Statement statement) {
        boolean agpr = argument.kind == OperandKind.AGPR.bit();
        for (int i = 0; statement.arguments[i].position < argument.position; i++) {
            WrittenOperand earlier = statement.arguments[i];
            if (form.operands()[i].flag(Operand.Flag.ACC) == operand.flag(Operand.Flag.ACC)
                    && earlier.isVector()
                    && (earlier.kind == OperandKind.AGPR.bit()) != agpr) {
                throw new SourceError(Message.error(
                                argument.position,
                                "this operand must be " + (agpr ? "a VGPR" : "an AGPR")
                                        + ", since one bit picks the register file for it and for another")
                        .withNote(earlier.position, "the other is here"));
            }
        }
    }

    static void checkAccumulator(Statement statement) {
        WrittenOperand result = statement.arguments[0];
        WrittenOperand accumulator = statement.arguments[ACCUMULATOR];
        if (statement.argumentCount > ACCUMULATOR
                && result.width > WIDEST_FREE_ACCUMULATOR
                && accumulator.isVector()
                && accumulator.code != result.code
                && accumulator.overlaps(result)) {
            throw new SourceError(
                    accumulator.position,
                    "the accumulator must be the destination itself, or share no register with it");
        }
    }

    void checkScalarHalves(Form form, Statement statement) {
        int high = form.encoding().read("op_sel", words) | form.encoding().read("op_sel_hi", words);
        for (int i = 1; i < statement.argumentCount; i++) {
            if ((statement.arguments[i].kind & OperandKind.ON_CONSTANT_BUS) != 0 && (high >> i - 1 & 1) != 0) {
                throw new SourceError(
                        statement.arguments[i].position,
                        "on " + set.processor()
                                + ", only the first SGPR of a pair is read here, so its elements of op_sel and op_sel_hi must be 0");
            }
        }
    }

    private static String registers(int count) {
        return count == 0 ? "off" : count == 1 ? "1 register" : count + " registers";
    }
}
