package org.gfxas.assemble.object;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.elf.RelocationType;

/** What may follow a symbol after {@code @}, and the relocation that it asks for. */
public enum Specifier {
    NONE("", RelocationType.NONE, true),
    GOTPCREL("gotpcrel", RelocationType.GOTPCREL, true),
    GOTPCREL32_LO("gotpcrel32@lo", RelocationType.GOTPCREL32_LO, true),
    GOTPCREL32_HI("gotpcrel32@hi", RelocationType.GOTPCREL32_HI, true),
    REL32_LO("rel32@lo", RelocationType.REL32_LO, true),
    REL32_HI("rel32@hi", RelocationType.REL32_HI, true),
    REL64("rel64", RelocationType.REL64, true),
    ABS32_LO("abs32@lo", RelocationType.ABS32_LO, false),
    ABS32_HI("abs32@hi", RelocationType.ABS32_HI, false),
    ABS64("abs64", RelocationType.ABS64, false);

    private static final List<Specifier> ALL = List.of(values());

    private final String spelling;
    final RelocationType type;

    /** Whether a literal that holds such a symbol counts from its own address. */
    final boolean relativeInLiteral;

    Specifier(String spelling, RelocationType type, boolean relativeInLiteral) {
        this.spelling = spelling;
        this.type = type;
        this.relativeInLiteral = relativeInLiteral;
    }

    /** What follows a name to ask for a relocation, such as {@code @rel32@lo}; empty if no specifier does. */
    public static String suffixFor(RelocationType type) {
        for (Specifier specifier : ALL) {
            if (specifier.type == type && specifier != NONE) {
                return "@" + specifier.spelling;
            }
        }
        return "";
    }

    static Specifier of(String spelling, int position) {
        for (Specifier specifier : ALL) {
            if (specifier.spelling.equalsIgnoreCase(spelling)) {
                return specifier;
            }
        }
        List<String> known = new ArrayList<>();
        for (Specifier specifier : ALL.subList(1, ALL.size())) {
            known.add(specifier.spelling);
        }
        String hint = Spelling.suggestion(spelling, known);
        throw new SourceError(
                position,
                "unknown relocation specifier '" + spelling + "'"
                        + (hint.isEmpty() ? "; there are " + String.join(", ", known) : hint));
    }
}
