package org.gfxas.isa.encode;

import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.Sizing;

/** Packs an image address that is a list of registers, each in a field of its own. */
final class ImageAddresses {
    private static final int WHOLE_VGPRS = OperandKind.VGPR.bit() | OperandKind.VGPR_HIGH.bit();
    private static final int LONGEST_EXACT_TUPLE = 12;

    private final InstructionSet set;
    private final MachineCode code;

    ImageAddresses(InstructionSet set, MachineCode code) {
        this.set = set;
        this.code = code;
    }

    /** Tuples of 5 to 7 registers came late to LLVM, and there are none of 13 to 15: a longer one stands in. */
    static boolean tupleHolds(int width, int needed) {
        return (width == 8 && needed >= 5 && needed < 8) || (width == 16 && needed > LONGEST_EXACT_TUPLE);
    }

    void pack(Statement statement, WrittenOperand list, Operand operand, Form form) {
        Encoding encoding = form.encoding();
        int room = encoding.addressFields();
        int count = statement.addressCount;
        boolean partial = set.has(Property.PARTIAL_ADDRESS_LIST);
        int total = 0;
        for (int i = 0; i < count; i++) {
            WrittenOperand address = statement.addresses[i];
            Field field = encoding.addressField(i);
            if (field == null) {
                throw new SourceError(
                        address.position,
                        "a list has up to " + room + " addresses here"
                                + (partial ? "; the last may be a tuple that holds the rest" : ""));
            }
            boolean mayBeTuple = operand.sizing() == Sizing.FIXED || (partial && i == room - 1);
            if ((address.kind & WHOLE_VGPRS) == 0 || (address.width > 1 && !mayBeTuple)) {
                throw new SourceError(address.position, "this address must be " + (mayBeTuple ? "VGPRs" : "one VGPR"));
            }
            field.put(code.words, address.code);
            total += address.width;
        }
        int needed = operand.sizing().width(set, form, operand, code.words);
        if (needed != Sizing.OPEN && needed != total) {
            throw VectorRegisterRules.wrongSize(list, operand, needed, total);
        }
        Field extraWords = encoding.field("nsa");
        if (extraWords != null) {
            int extra = (count - 1 + Integer.BYTES - 1) / Integer.BYTES;
            extraWords.put(code.words, extra);
            code.wordCount += extra;
        }
    }
}
