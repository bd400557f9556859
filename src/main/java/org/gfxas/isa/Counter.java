package org.gfxas.isa;

import java.util.Locale;

/** A hardware counter of unfinished operations. {@link InstructionSet#width} tells which of them a set has. */
public enum Counter {
    VMCNT,
    VSCNT,
    LGKMCNT,
    EXPCNT,
    LOADCNT,
    STORECNT,
    SAMPLECNT,
    BVHCNT,
    DSCNT,
    KMCNT,
    XCNT,
    ASYNCCNT,
    TENSORCNT;

    public int bit() {
        return 1 << ordinal();
    }

    /** Its name in messages, which is also that of its field in the layout of a wait's operand. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
