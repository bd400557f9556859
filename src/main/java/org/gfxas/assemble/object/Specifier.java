package org.gfxas.assemble.object;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.elf.RelocationType;

/** Reads what follows a symbol after {@code @}, such as {@code rel32@lo}. */
final class Specifier {
    private Specifier() {}

    /** The relocation that it asks for; {@code NONE} if it is empty. */
    static RelocationType typeOf(String spelling, int position) {
        if (spelling.isEmpty()) {
            return RelocationType.NONE;
        }
        List<String> known = new ArrayList<>();
        for (RelocationType type : RelocationType.values()) {
            if (!type.specifier().isEmpty()) {
                String name = type.specifier().substring("@".length());
                if (name.equalsIgnoreCase(spelling)) {
                    return type;
                }
                known.add(name);
            }
        }
        String hint = Spelling.suggestion(spelling, known);
        throw new SourceError(
                position,
                "unknown relocation specifier '" + spelling + "'"
                        + (hint.isEmpty() ? "; there are " + String.join(", ", known) : hint));
    }
}
