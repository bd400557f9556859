package org.gfxas.diagnostic;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a message says, with its registers kept apart from the words around them. The checks see only bytes, so it is the
 * receiver that shows {@code v5} as {@code sum[1] (v5)}, where the source has named it so.
 */
public record Text(List<Part> parts) {
    /** Some words, or one register as a source spells it. */
    public record Part(String spelling, boolean isRegister) {}

    public Text {
        parts = List.copyOf(parts);
    }

    /** Joins texts, and the string forms of all else: {@code Text.of(mnemonic, " reads ", Text.register("v5"))}. */
    public static Text of(Object... pieces) {
        List<Part> parts = new ArrayList<>();
        for (Object piece : pieces) {
            if (piece instanceof Text text) {
                parts.addAll(text.parts);
            } else {
                parts.add(new Part(piece.toString(), false));
            }
        }
        return new Text(parts);
    }

    public static Text register(String spelling) {
        return new Text(List.of(new Part(spelling, true)));
    }

    /** Each once, in their order. */
    public List<String> registers() {
        Set<String> registers = new LinkedHashSet<>();
        for (Part part : parts) {
            if (part.isRegister) {
                registers.add(part.spelling);
            }
        }
        return List.copyOf(registers);
    }

    /** With plain registers. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            text.append(part.spelling);
        }
        return text.toString();
    }
}
