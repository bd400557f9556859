package org.gfxas.isa.decode;

import java.util.Arrays;
import java.util.Objects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Operand.Flag;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.Sizing;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Use;
import org.gfxas.isa.ValueType;

/**
 * Reads the operands of a form out of the words. The same bits mean different things by the operand that has them:
 * 131 is the constant 3 in a source, {@code v131} in a result, and {@code v3.h} where the top bit picks a half. Each
 * answer is kept in an {@link OperandCache}, so this work is done once for each value of a field.
 */
final class OperandDecoder {
    private static final int VECTOR = OperandKind.FIRST_VECTOR_CODE;

    private static final int LONGEST_EXACT_ADDRESS = 4;
    private static final int SCALAR_REGISTERS = OperandKind.SGPR.bit() | OperandKind.NULL.bit() | OperandKind.M0.bit();

    private final InstructionSet set;
    private final Decoded decoded;
    private final int[] words;
    private final int maskWidth;
    private final int vcc;
    /** The kind of each code below the VGPRs. */
    private final int[] scalarKinds = new int[VECTOR];

    OperandDecoder(InstructionSet set, int waveSize, Decoded decoded) {
        this.set = set;
        this.decoded = decoded;
        this.words = decoded.words;
        this.maskWidth = waveSize / Integer.SIZE;
        this.vcc = Objects.requireNonNull(set.register("vcc")).code();
        int firstTtmp = set.get(Property.FIRST_TTMP);
        Arrays.fill(scalarKinds, 0, set.get(Property.SGPRS), OperandKind.SGPR.bit());
        Arrays.fill(scalarKinds, firstTtmp, firstTtmp + set.get(Property.TTMPS), OperandKind.SGPR.bit());
        for (int code = InlineConstants.ZERO; code < VECTOR; code++) {
            boolean inline = InlineConstants.isInteger(code) || InlineConstants.isFloat(code);
            scalarKinds[code] = inline ? OperandKind.INLINE.bit() : 0;
        }
        if (!set.has(Property.INVERSE_TWO_PI)) {
            scalarKinds[InlineConstants.FIRST_FLOAT + InlineConstants.FLOATS - 1] = 0;
        }
        scalarKinds[InlineConstants.LITERAL] = OperandKind.LITERAL.bit();
        scalarKinds[InlineConstants.LITERAL64] = set.has(Property.LITERAL64) ? OperandKind.LITERAL.bit() : 0;
        for (String name : set.registerNames()) {
            NamedRegister register = Objects.requireNonNull(set.register(name));
            scalarKinds[register.code()] = register.kind().bit();
        }
    }

    /** Adds the form's values to the instruction. */
    void decode(Candidate candidate) {
        OperandCache[] caches = candidate.caches;
        for (int i = 0; i < caches.length; i++) {
            int key = caches[i].key(words);
            int known = caches[i].accesses[key];
            if (known != 0) {
                decoded.accesses[decoded.count++] = known;
            } else {
                learn(candidate, i, key);
            }
        }
    }

    /** Decodes an operand, and remembers it if that does nothing but add one value. */
    private void learn(Candidate candidate, int index, int key) {
        int value = decoded.count;
        int flaws = decoded.flaws;
        decode(candidate.form, candidate.form.operands()[index]);
        if (decoded.count > value + 1) {
            decoded.list = index;
            decoded.moreInList = decoded.count - value - 1;
        } else if (decoded.flaws == flaws && !OperandKind.LITERAL.isIn(decoded.kind(value))) {
            candidate.caches[index].remember(key, decoded.accesses[value]);
        }
    }

    private void decode(Form form, Operand operand) {
        Field field = operand.field();
        if (operand.syntax() != Syntax.VALUE || field == null) {
            other(form, operand);
        } else if (operand.sizing() == Sizing.FIXED) {
            value(
                    operand,
                    field,
                    operand.type() == ValueType.MASK ? maskWidth : Long.numberOfTrailingZeros(operand.widths()));
        } else {
            sized(form, operand, field);
        }
    }

    private void value(Operand operand, Field field, int width) {
        int code = field.get(words);
        int scalarFlag = operand.flag(Flag.SCALAR);
        if (scalarFlag >= 0
                ? !isSet(scalarFlag)
                : (operand.kinds() & SCALAR_REGISTERS) == 0 && field.width() <= Byte.SIZE) {
            code |= VECTOR;
        }
        int kind;
        if (operand.flag(Flag.ON) >= 0 && !isSet(operand.flag(Flag.ON))) {
            kind = OperandKind.OFF.bit();
        } else if (code >= VECTOR) {
            int highFlag = operand.flag(Flag.HI);
            boolean inField = highFlag >= field.low() && highFlag < field.low() + field.width();
            code &= inField ? ~OperandKind.LOW_VGPRS : -1;
            kind = vectorKind(operand, code - VECTOR >= OperandKind.LOW_VGPRS).bit();
        } else {
            kind = scalarKinds[code];
            if (kind == OperandKind.LITERAL.bit()) {
                decoded.literalWords = Math.max(decoded.literalWords, code == InlineConstants.LITERAL ? 1 : 2);
            }
        }
        decoded.flaws += (kind & operand.kinds()) == 0 ? 1 : 0;
        add(operand, kind, code, width);
    }

    private OperandKind vectorKind(Operand operand, boolean high) {
        int flag = operand.flag(Flag.ACC);
        if ((operand.kinds() & OperandKind.VECTORS) == OperandKind.AGPR.bit() || (flag >= 0 && isSet(flag))) {
            return OperandKind.AGPR;
        }
        return OperandKind.ofVgpr(high, (operand.kinds() & OperandKind.HALVES) != 0);
    }

    private void sized(Form form, Operand operand, Field field) {
        int width = operand.sizing().width(set, form, operand, words);
        Encoding encoding = form.encoding();
        if (width == 0) {
            add(operand, OperandKind.OFF.bit(), 0, 0);
        } else if (operand.sizing() == Sizing.IMAGE_ADDRESS && isList(encoding) && width > 1) {
            addresses(encoding, operand, width);
        } else {
            // Where the words do not tell the width, or tell one that no tuple has, the next that the operand takes
            // will do.
            long wider = operand.widths() >>> Math.max(width, 0) << Math.max(width, 0);
            decoded.flaws += wider == 0 ? 1 : 0;
            value(operand, field, wider == 0 ? width : Long.numberOfTrailingZeros(wider));
        }
    }

    private boolean isList(Encoding encoding) {
        return encoding.field("nsa") == null ? encoding.addressFields() > 1 : encoding.read("nsa", words) > 0;
    }

    private void addresses(Encoding encoding, Operand operand, int total) {
        int count = Math.min(total, encoding.addressFields());
        for (int i = 0; i < count; i++) {
            value(operand, Objects.requireNonNull(encoding.addressField(i)), i < count - 1 ? 1 : total - i);
        }
    }

    private void other(Form form, Operand operand) {
        Field field = operand.field();
        if (operand.syntax() == Syntax.LIST) {
            decoded.flaws += isList(form.encoding()) ? 0 : 1;
            for (int i = 0; i < operand.parts().length; i++) {
                int code =
                        Objects.requireNonNull(form.encoding().addressField(i)).get(words) | VECTOR;
                add(
                        operand,
                        vectorKind(operand, code - VECTOR >= OperandKind.LOW_VGPRS)
                                .bit(),
                        code,
                        operand.parts()[i]);
            }
        } else if (field != null) {
            add(operand, 0, 0, 0);
        } else if (operand.syntax() == Syntax.VCC) {
            add(operand, OperandKind.SGPR.bit(), vcc, maskWidth);
        } else if (operand.syntax() == Syntax.OFF) {
            add(operand, OperandKind.OFF.bit(), 0, 0);
        } else {
            decoded.literalWords = Math.max(decoded.literalWords, operand.type().bits() > Integer.SIZE ? 2 : 1);
            add(operand, OperandKind.LITERAL.bit(), InlineConstants.LITERAL, 0);
        }
    }

    private void add(Operand operand, int kind, int code, int width) {
        boolean padded = width > LONGEST_EXACT_ADDRESS && operand.sizing() == Sizing.IMAGE_ADDRESS;
        decoded.accesses[decoded.count++] = Access.of(kind, code, width, operand.use() | (padded ? Use.LOOSE : 0));
    }

    private boolean isSet(int bit) {
        return (words[bit >> 5] >>> bit & 1) != 0;
    }
}
