package org.gfxas.isa.decode;

import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Use;

/**
 * One decoded operand as an {@code int}, so that a million instructions need no objects: its kind, its code, how many
 * registers it covers, and their {@link Use}.
 *
 * <p>All registers share one numbering. Scalar ones keep their operand codes, so {@code s5} is 5 and {@code vcc_lo} is
 * 106, and then come the VGPRs and the AGPRs. Only registers are ever {@linkplain #reads read} or {@linkplain #writes
 * written}. An operand that is a plain number, such as a branch's distance, has no kind, and its value stays in the words.
 */
public final class Access {
    /** Below this lie the SGPRs and the named registers that can be written, such as {@code vcc} and {@code m0}. */
    public static final int SCALARS = 128;

    /** The low half of {@code vcc}. */
    public static final int VCC = 106;

    /** The low half of {@code exec}. */
    public static final int EXEC = 126;

    /** The operand that tells whether {@code vcc} is 0. */
    public static final int VCCZ = 251;

    public static final int SCC = 253;

    public static final int FIRST_VGPR = OperandKind.FIRST_VECTOR_CODE;
    public static final int FIRST_AGPR = FIRST_VGPR + 1024;

    /** No access reaches this far, not even a tuple that starts at the last AGPR. */
    public static final int REGISTERS = FIRST_AGPR + 512;

    // Where the parts start; the use comes first.
    private static final int DISPLACED = Use.BITS;
    private static final int KIND = DISPLACED + 1;
    private static final int COUNT = KIND + 5;
    private static final int FIRST = COUNT + 6;

    /** Stands for no kind, so that no access is 0. */
    private static final int NO_KIND = 31;

    private Access() {}

    /** Takes the bit of an {@link OperandKind}, or 0. */
    static int of(int kind, int code, int count, int use) {
        boolean registers = (kind & (OperandKind.VECTORS | OperandKind.ON_CONSTANT_BUS)) != 0;
        int first = OperandKind.AGPR.isIn(kind) ? code - FIRST_VGPR + FIRST_AGPR : code;
        int kindNumber = kind == 0 ? NO_KIND : Integer.numberOfTrailingZeros(kind) + 1;
        return first << FIRST | count << COUNT | kindNumber << KIND | (registers ? use : 0);
    }

    /** A use of a hardware register, such as {@code s_setreg} makes. These are numbered from {@link #REGISTERS} on. */
    public static int ofHardwareRegister(int id, int use) {
        return of(OperandKind.SGPR.bit(), REGISTERS + id, 1, use);
    }

    /** The bit of its {@link OperandKind}; 0 for a plain number, or a code that means nothing. */
    public static int kind(int access) {
        int number = access >>> KIND & NO_KIND;
        return number == NO_KIND ? 0 : 1 << number - 1;
    }

    /** Its first register, or a constant's operand code. */
    public static int first(int access) {
        return access >>> FIRST;
    }

    public static int count(int access) {
        return access >>> COUNT & (1 << FIRST - COUNT) - 1;
    }

    /** How many of those registers are sure to be used. */
    public static int sureCount(int access) {
        return (access & Use.LOOSE) != 0 ? 1 : count(access);
    }

    /** The same, with all its registers taken to be used. */
    public static int whole(int access) {
        return access & ~Use.LOOSE;
    }

    public static int use(int access) {
        return access & (1 << Use.BITS) - 1;
    }

    public static boolean reads(int access) {
        return (access & Use.READ) != 0;
    }

    public static boolean writes(int access) {
        return (access & Use.WRITE) != 0;
    }

    /** Whether it reads or writes registers. */
    public static boolean isUsed(int access) {
        return (access & (Use.READ | Use.WRITE)) != 0;
    }

    public static boolean writesScalars(int access) {
        return (access & Use.WRITE) != 0 && access >>> FIRST < SCALARS;
    }

    public static boolean isVgprs(int access) {
        return first(access) >= FIRST_VGPR && first(access) < FIRST_AGPR;
    }

    /** Whether the real registers may be others, by an index or a bank that is not known. */
    public static boolean isDisplaced(int access) {
        return (access >>> DISPLACED & 1) != 0;
    }

    /** Another use of the same registers. A compressed export reads a VGPR that is written {@code off}. */
    public static int withUse(int access, int use) {
        return isUsed(access) || isVgprs(access) ? access & -1 << Use.BITS | use : access;
    }

    /** The same use of registers that lie so much higher. */
    public static int moved(int access, int registers, boolean displaced) {
        return access + (registers << FIRST) | (displaced ? 1 << DISPLACED : 0);
    }
}
