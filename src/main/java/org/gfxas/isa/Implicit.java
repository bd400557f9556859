package org.gfxas.isa;

/** A register that an instruction can use without naming it. */
public enum Implicit {
    VCC,
    EXEC,
    SCC,
    M0;

    public int bit() {
        return 1 << ordinal();
    }
}
