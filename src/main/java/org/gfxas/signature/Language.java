package org.gfxas.signature;

import java.util.Locale;
import org.gfxas.diagnostic.SourceError;

/** Whose types a signature uses. Both have most names in common, but lay out a few of them differently. */
public enum Language {
    HIP,
    OPENCL;

    /** The operand of {@code .gfxas_language}. */
    public static Language named(String word, int position) {
        for (Language language : values()) {
            if (language.name().toLowerCase(Locale.ROOT).equals(word)) {
                return language;
            }
        }
        throw new SourceError(position, "the language must be hip or opencl, not '" + word + "'");
    }
}
