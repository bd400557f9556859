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

    /** Whether one GPU can suit both: they are not on and off. */
    public boolean agreesWith(Setting other) {
        return this == other || !isFixed() || !other.isFixed();
    }

    /** The setting of code made from two parts that {@linkplain #agreesWith agree}, in whichever order. */
    public Setting merge(Setting other) {
        return this == ANY || other.isFixed() ? other : this;
    }

    /** Whether this is true of code that has the other setting. It may leave open what the other fixes. */
    public boolean describes(Setting other) {
        return agreesWith(other) && merge(other) == other;
    }

    private boolean isFixed() {
        return this == ON || this == OFF;
    }

    /** This setting on a processor, which may lack the feature. */
    Setting on(Processor processor, Feature feature) {
        if (!processor.has(feature)) {
            return UNSUPPORTED;
        }
        return this == UNSUPPORTED ? ANY : this;
    }
}
