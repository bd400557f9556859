package org.gfxas.check.flow;

import org.gfxas.isa.Form;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Sizing;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Decoded;

/**
 * What is kept of a decoded instruction, packed into a {@code long}. It has six lanes of nine bits, with a clear bit
 * above each, so that one subtraction compares them all. A footprint is the {@link #union} of its values' parts.
 */
final class Footprint {
    /** Set beside a footprint: paths join or enter at this word. */
    static final long LABEL = 1L << 62;
    /** Set beside a footprint: no path runs on into this word, since a function or section starts or ends. */
    static final long BARRIER = 1L << 61;

    /** Set in every footprint and part. */
    static final long KNOWN = 1L << 60;

    // The first lane has the size, whether scc is written, and the role.
    private static final int WORDS_MASK = 7;
    private static final int WRITES_SCC = 1 << 3;
    private static final int ROLE = 4;
    // The first bits of the other lanes. Registers are counted from 0 to the highest used.
    private static final int FIRST_WRITTEN = 10;
    private static final int WRITTEN = 20;
    private static final int SGPRS = 30;
    private static final int VGPRS = 40;
    private static final int AGPRS = 50;

    private static final int LANE_BITS = 9;
    private static final int LANE = (1 << LANE_BITS) - 1;
    private static final int ROLE_MASK = LANE >> ROLE << ROLE;
    private static final long GUARDS =
            (1L | 1L << FIRST_WRITTEN | 1L << WRITTEN | 1L << SGPRS | 1L << VGPRS | 1L << AGPRS) << LANE_BITS;
    private static final long COUNTS = (long) LANE << SGPRS | (long) LANE << VGPRS | (long) LANE << AGPRS;
    private static final long WRITES_ALL = (long) ScalarState.REGISTERS << WRITTEN | WRITES_SCC;

    private Footprint() {}

    static long undecodable() {
        return KNOWN | 1 | (long) Role.LOST.ordinal() << ROLE | WRITES_ALL;
    }

    /** Codes from {@code sgprLimit} up are registers with names, which every wave has. */
    static long of(Decoded instruction, int sgprLimit) {
        long common = ofForm(instruction);
        long footprint = common;
        if (instruction.isRegular() && !instruction.form().is(Trait.RELATIVE)) {
            for (int value = 0; value < instruction.valueCount(); value++) {
                footprint = union(footprint, ofValue(instruction, value, common, sgprLimit));
            }
            return footprint;
        }
        boolean mayWriteAny = !instruction.isRegular()
                || !instruction.form().instruction().unit().isVectorAlu();
        return common + instruction.literalSize() / Integer.BYTES | (mayWriteAny ? WRITES_ALL : 0);
    }

    /** The part that does not depend on the values. */
    static long ofForm(Decoded instruction) {
        Form form = instruction.form();
        Role role = Role.of(form);
        if (!instruction.isRegular() && role != Role.END) {
            role = role.endsBlock() ? Role.LOST : Role.PLAIN;
        }
        int ownWords = (instruction.size() - instruction.literalSize()) / Integer.BYTES;
        long scc = form.instruction().writes(Implicit.SCC) ? WRITES_SCC : 0;
        return KNOWN | ownWords | (long) role.ordinal() << ROLE | scc;
    }

    /** The part of one value, with the form's. No instruction writes SGPRs through two of its values. */
    static long ofValue(Decoded instruction, int value, long ofForm, int sgprLimit) {
        int kind = instruction.kind(value);
        long code = instruction.code(value);
        if ((kind & OperandKind.VECTORS) != 0) {
            long count = code - OperandKind.FIRST_VECTOR_CODE + provenWidth(instruction, value);
            return ofForm | count << (kind == OperandKind.AGPR.bit() ? AGPRS : VGPRS);
        } else if (kind == OperandKind.SGPR.bit() && code < sgprLimit) {
            long end = Math.min(code + instruction.width(value), sgprLimit);
            boolean written = instruction.operand(value).is(Operand.Mark.WRITTEN);
            return ofForm | end << SGPRS | (written ? code << FIRST_WRITTEN | end - code << WRITTEN : 0);
        } else if (kind == OperandKind.LITERAL.bit()) {
            Operand operand = instruction.operand(value);
            boolean wide = operand.field() == null
                    ? instruction.literalSize() == Long.BYTES
                    : code == InlineConstants.LITERAL64;
            return ofForm + (wide ? 2 : 1);
        }
        return ofForm;
    }

    /** The greater of each lane. */
    static long union(long a, long b) {
        long aIsEnough = ((a | GUARDS) - b) & GUARDS;
        return b ^ (a ^ b) & aIsEnough - (aIsEnough >>> LANE_BITS);
    }

    /** A bound for {@link #isWithin} that admits plain instructions which use no register. */
    static long emptyBound(boolean admitsWrites) {
        long writes = (long) LANE << FIRST_WRITTEN | (admitsWrites ? (long) LANE << WRITTEN : 0);
        return KNOWN | WORDS_MASK | WRITES_SCC | writes;
    }

    /** The bound, raised to admit the registers that a footprint uses. */
    static long raise(long bound, long footprint) {
        return union(footprint & COUNTS, bound);
    }

    /** False also beside a label or a barrier. */
    static boolean isWithin(long footprint, long bound) {
        return ((bound | GUARDS) - footprint & (GUARDS | LABEL | BARRIER)) == GUARDS;
    }

    /** 0 where no instruction has been decoded. */
    static int words(long footprint) {
        return (int) footprint & WORDS_MASK;
    }

    static boolean isPlain(long footprint) {
        return (footprint & ROLE_MASK) == 0;
    }

    static Role role(long footprint) {
        return Role.at((int) ((footprint & ROLE_MASK) >>> ROLE));
    }

    static boolean writesScc(long footprint) {
        return (footprint & WRITES_SCC) != 0;
    }

    static int firstWritten(long footprint) {
        return (int) (footprint >>> FIRST_WRITTEN) & LANE;
    }

    /** How many SGPRs it may write. */
    static int written(long footprint) {
        return (int) (footprint >>> WRITTEN) & LANE;
    }

    static int sgprs(long footprint) {
        return (int) (footprint >>> SGPRS) & LANE;
    }

    static int vgprs(long footprint) {
        return (int) (footprint >>> VGPRS) & LANE;
    }

    static int agprs(long footprint) {
        return (int) (footprint >>> AGPRS) & LANE;
    }

    /** An image's address is padded to a tuple that exists, and {@code m0} picks the registers of a block. */
    private static int provenWidth(Decoded instruction, int value) {
        int width = instruction.width(value);
        boolean loose = width > 4
                && (instruction.operand(value).sizing() == Sizing.IMAGE_ADDRESS
                        || instruction.form().instruction().reads(Implicit.M0));
        return loose ? 1 : width;
    }
}
