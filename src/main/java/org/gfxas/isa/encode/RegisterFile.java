package org.gfxas.isa.encode;

import org.gfxas.isa.Property;
import org.jspecify.annotations.Nullable;

/** The registers that are written as a prefix and a number. */
enum RegisterFile {
    VGPR("v", Property.VGPRS),
    AGPR("a", Property.AGPRS),
    SGPR("s", Property.SGPRS),
    TTMP("ttmp", Property.TTMPS);

    final String prefix;
    final Property count;

    RegisterFile(String prefix, Property count) {
        this.prefix = prefix;
        this.count = count;
    }

    static @Nullable RegisterFile withPrefix(String text) {
        return switch (text) {
            case "v" -> VGPR;
            case "a", "acc" -> AGPR;
            case "s" -> SGPR;
            case "ttmp" -> TTMP;
            default -> null;
        };
    }

    boolean isScalar() {
        return this == SGPR || this == TTMP;
    }
}
