package org.gfxas.isa;

import org.jspecify.annotations.Nullable;

/** The registers that are written as a prefix and a number. */
public enum RegisterFile {
    VGPR("v", Property.VGPRS),
    AGPR("a", Property.AGPRS),
    SGPR("s", Property.SGPRS),
    TTMP("ttmp", Property.TTMPS);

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
