package org.gfxas.isa;

/** An ending of a mnemonic that picks an encoding. One that ends in another comes before it. */
public enum Suffix {
    E64_DPP("_e64_dpp"),
    E32("_e32"),
    E64("_e64"),
    SDWA("_sdwa"),
    DPP("_dpp"),
    NONE("");

    private final String text;

    Suffix(String text) {
        this.text = text;
    }

    public static Suffix of(String mnemonic) {
        for (Suffix suffix : values()) {
            if (mnemonic.endsWith(suffix.text)) {
                return suffix;
            }
        }
        return NONE;
    }

    /** The mnemonic without its suffix. */
    public static String strip(String mnemonic) {
        return mnemonic.substring(0, mnemonic.length() - of(mnemonic).text.length());
    }

    public String text() {
        return text;
    }

    public int bit() {
        return 1 << ordinal();
    }
}
