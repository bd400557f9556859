package org.gfxas.isa;

import org.jspecify.annotations.Nullable;

/** The registers that are written as a prefix and a number. */
public enum RegisterFile {
    VGPR("v", Property.VGPRS),
    AGPR("a", Property.AGPRS),
    SGPR("s", Property.SGPRS),
    TTMP("ttmp", Property.TTMPS);

    private static final int MOST_DIGITS = 9;

    private static final int WIDEST_ALIGNMENT = 4;

    private final String prefix;
    private final Property count;

    RegisterFile(String prefix, Property count) {
        this.prefix = prefix;
        this.count = count;
    }

    public static @Nullable RegisterFile withPrefix(String text) {
        return switch (text) {
            case "v" -> VGPR;
            case "a", "acc" -> AGPR;
            case "s" -> SGPR;
            case "ttmp" -> TTMP;
            default -> null;
        };
    }

    /** Whether a name is such as {@code v5}. */
    public static boolean isNumberedRegister(String name) {
        int digits = startOfNumber(name);
        return digits < name.length() && withPrefix(name.substring(0, digits)) != null;
    }

    /** Where the digits at the end of a name start. */
    public static int startOfNumber(String name) {
        int digits = name.length();
        while (digits > 0 && name.charAt(digits - 1) >= '0' && name.charAt(digits - 1) <= '9') {
            digits--;
        }
        return digits;
    }

    /** The number from there on; 0 if there is none, and past every file if it is long. */
    public static int numberIn(String name, int digits) {
        int length = name.length() - digits;
        return length == 0
                ? 0
                : length > MOST_DIGITS ? Integer.MAX_VALUE : Integer.parseInt(name, digits, name.length(), 10);
    }

    /** For a message about a register past the last. */
    public String describeLimit(InstructionSet set) {
        int most = set.get(count);
        return "no such register: " + set.processor() + " has "
                + (most == 0 ? "no " + this + "s" : prefix + "0 to " + prefix + (most - 1));
    }

    /** The number of which a tuple's first register must be a multiple, on any processor. */
    public int alignment(int width) {
        return isScalar() ? Math.min(WIDEST_ALIGNMENT, Integer.highestOneBit(2 * width - 1)) : 1;
    }

    public String prefix() {
        return prefix;
    }

    /** The property that tells how many there are. */
    public Property count() {
        return count;
    }

    public boolean isScalar() {
        return this == SGPR || this == TTMP;
    }
}
