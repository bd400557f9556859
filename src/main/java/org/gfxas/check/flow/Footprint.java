package org.gfxas.check.flow;

import org.gfxas.isa.Form;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Sizing;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Decoded;

/** What is kept of a decoded instruction, packed into a {@code long} that is never 0. */
final class Footprint {
    // The first bit of each part. The three counts of registers run from register 0 to the highest that is used.
    private static final int WORDS = 0;
    private static final int ROLE = 3;
    private static final int WRITES_SCC = 8;
    private static final int FIRST_WRITTEN = 9;
    private static final int WRITTEN = 16;
    private static final int SGPRS = 23;
    private static final int VGPRS = 30;
    private static final int AGPRS = 40;
    private static final int END = 50;

    private static final long WRITES_ALL = (long) ScalarState.REGISTERS << WRITTEN | 1L << WRITES_SCC;
    private static final int SGPR = OperandKind.SGPR.bit();
    private static final int AGPR = OperandKind.AGPR.bit();
    private static final int IS_WRITTEN = Operand.Mark.WRITTEN.bit();

    /** Of words that are no instruction. */
    static final long UNDECODABLE = 1 | (long) Role.LOST.ordinal() << ROLE | WRITES_ALL;

    private Footprint() {}

    /** Codes from {@code sgprLimit} up are registers with names, which every wave has. */
    static long of(Decoded instruction, int sgprLimit) {
        Form form = instruction.form();
        Role role = Role.of(form);
        long words = instruction.size() / Integer.BYTES;
        if (!instruction.isRegular()) {
            Role assumed = role.endsBlock() && role != Role.END ? Role.LOST : Role.PLAIN;
            return words | (long) (role == Role.END ? role : assumed).ordinal() << ROLE | WRITES_ALL;
        }
        long common = words | (long) role.ordinal() << ROLE;
        if (form.is(Trait.RELATIVE)) {
            return common | (form.instruction().unit().isVectorAlu() ? 0 : WRITES_ALL);
        }
        return common
                | (form.instruction().writes(Implicit.SCC) ? 1L << WRITES_SCC : 0)
                | registers(instruction, sgprLimit);
    }

    private static long registers(Decoded instruction, int sgprLimit) {
        long sgprs = 0;
        long vgprs = 0;
        long agprs = 0;
        long written = 0;
        for (int value = instruction.valueCount() - 1; value >= 0; value--) {
            int kind = instruction.kind(value);
            int code = instruction.code(value);
            if (kind == AGPR) {
                agprs = Math.max(agprs, code - OperandKind.FIRST_VECTOR_CODE + provenWidth(instruction, value));
            } else if ((kind & OperandKind.VECTORS) != 0) {
                vgprs = Math.max(vgprs, code - OperandKind.FIRST_VECTOR_CODE + provenWidth(instruction, value));
            } else if (kind == SGPR && code < sgprLimit) {
                long end = Math.min(code + instruction.width(value), sgprLimit);
                sgprs = Math.max(sgprs, end);
                if ((instruction.operand(value).marks() & IS_WRITTEN) != 0) {
                    written = written != 0 ? WRITES_ALL : (long) code << FIRST_WRITTEN | end - code << WRITTEN;
                }
            }
        }
        return written | sgprs << SGPRS | vgprs << VGPRS | agprs << AGPRS;
    }

    /** An image's address is padded to a tuple that exists, and {@code m0} picks the registers of a block. */
    private static int provenWidth(Decoded instruction, int value) {
        int width = instruction.width(value);
        boolean loose = width > 4
                && (instruction.operand(value).sizing() == Sizing.IMAGE_ADDRESS
                        || instruction.form().instruction().reads(Implicit.M0));
        return loose ? 1 : width;
    }

    static int words(long footprint) {
        return part(footprint, WORDS, ROLE);
    }

    static Role role(long footprint) {
        return Role.at(part(footprint, ROLE, WRITES_SCC));
    }

    static boolean writesScc(long footprint) {
        return part(footprint, WRITES_SCC, FIRST_WRITTEN) != 0;
    }

    static int firstWritten(long footprint) {
        return part(footprint, FIRST_WRITTEN, WRITTEN);
    }

    /** How many SGPRs it may write. */
    static int written(long footprint) {
        return part(footprint, WRITTEN, SGPRS);
    }

    static int sgprs(long footprint) {
        return part(footprint, SGPRS, VGPRS);
    }

    static int vgprs(long footprint) {
        return part(footprint, VGPRS, AGPRS);
    }

    static int agprs(long footprint) {
        return part(footprint, AGPRS, END);
    }

    private static int part(long footprint, int from, int to) {
        return (int) (footprint >>> from) & (1 << to - from) - 1;
    }
}
