package org.gfxas.isa;

import java.util.List;

/** The names of the rules of hazards.tbl, for all processors together. */
public final class HazardRules {
    private static final Image TABLE = Image.load("hazard-rules");

    private HazardRules() {}

    public static List<String> all() {
        return TABLE.get("all").texts();
    }

    /** Those with a row of the grade {@link HazardRow.Grade#AGREED}. */
    public static List<String> agreed() {
        return TABLE.get("agreed").texts();
    }
}
