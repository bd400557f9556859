package org.gfxas.isa;

import org.jspecify.annotations.Nullable;

/**
 * Registers in a row, which need not make a tuple that an instruction can take.
 *
 * @param file null for a register with a name of its own, such as {@code vcc}
 * @param ownName that name; else empty
 */
public record RegisterRange(@Nullable RegisterFile file, int first, int count, String ownName) {
    public static RegisterRange of(RegisterFile file, int first, int count) {
        return new RegisterRange(file, first, count, "");
    }

    /** Counts from its first register. */
    public RegisterRange part(int from, int length) {
        String half = length == count ? "" : from == 0 ? "_lo" : "_hi";
        return new RegisterRange(file, first + from, length, file == null ? ownName + half : "");
    }

    /** As an operand. */
    public String spell() {
        if (file == null) {
            return ownName;
        }
        return file.prefix() + (count == 1 ? first : "[" + first + ":" + (first + count - 1) + "]");
    }
}
