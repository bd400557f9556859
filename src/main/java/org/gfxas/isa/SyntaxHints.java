package org.gfxas.isa;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction's text says that its words do not.
 *
 * @param symbolic the expression behind the literal, the branch or {@code inline()}
 * @param inlined the operand that is written with {@code inline()}, or {@link #NO_OPERAND}
 * @param negative the integer that the literal or the branch is written as, if it is below 0
 * @param literalFunction {@code lit} or {@code lit64} if the literal is written with it, else ""
 * @param modifiers the value that each modifier is written with, by id; null for an instruction that has no source, which
 *     is then printed so as to lose no bit, even where llvm-mc prints otherwise
 */
public record SyntaxHints(
        @Nullable String symbolic,
        int inlined,
        @Nullable Long negative,
        String literalFunction,
        @Nullable Map<Integer, Long> modifiers) {
    public static final int NO_OPERAND = -1;
    public static final SyntaxHints NONE = new SyntaxHints(null, NO_OPERAND, null, "", null);

    public boolean isExact() {
        return modifiers == null;
    }
}
