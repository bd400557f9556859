package org.gfxas.target;

/** What code demands of xnack or sramecc, in the order of their values in {@code e_flags}. */
public enum Setting {
    UNSUPPORTED,
    /** The code runs either way. */
    ANY,
    OFF,
    ON;

    public static Setting of(boolean on) {
        return on ? ON : OFF;
    }

    public boolean mayBeOn() {
        return this == ON || this == ANY;
    }

    /** This setting on a processor, which may lack the feature. */
    Setting on(Processor processor, Feature feature) {
        if (!processor.has(feature)) {
            return UNSUPPORTED;
        }
        return this == UNSUPPORTED ? ANY : this;
    }
}
