package org.gfxas.diagnostic;

import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * The kernel or function that a finding is about, and the instruction in it. It is the same for a source and its binary.
 *
 * @param name empty for code that is neither
 * @param instruction null for a finding on a kernel as a whole
 */
public record CodeLocation(Kind kind, String name, @Nullable Instruction instruction) {
    /** A disassembly pads its addresses to this many digits. */
    private static final int ADDRESS_DIGITS = 6;

    public enum Kind {
        KERNEL,
        FUNCTION,
        /** Code before the first kernel or function of its section. */
        NEITHER
    }

    /**
     * One instruction.
     *
     * @param offset in bytes from the entry, or from the start of the section where there is none
     * @param hasLine whether a line of a source stands for it, so that a message need not spell its address
     */
    public record Instruction(String mnemonic, int offset, String section, long address, boolean hasLine) {}

    public static CodeLocation ofKernel(String name) {
        return new CodeLocation(Kind.KERNEL, name, null);
    }

    /** Such as {@code address 001304 in .text}, whose digits a search finds in a disassembly with encodings. */
    public static String spellAddress(String section, long address) {
        String digits = Long.toHexString(address);
        return "address " + "0".repeat(Math.max(0, ADDRESS_DIGITS - digits.length())) + digits + " in "
                + Printable.brief(section);
    }

    /** What ends a text that no line can place: {@code (kernel 'k' at +0x4, address 001304 in .text)}. Else empty. */
    public String suffix() {
        if (instruction == null || instruction.hasLine) {
            return "";
        }
        String owner = kind == Kind.NEITHER
                ? ""
                : (kind == Kind.KERNEL ? "kernel " : "function ") + Printable.quote(name) + " at +0x"
                        + Integer.toHexString(instruction.offset) + ", ";
        return " (" + owner + spellAddress(instruction.section, instruction.address) + ")";
    }
}
