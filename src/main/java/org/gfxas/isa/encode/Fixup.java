package org.gfxas.isa.encode;

import org.gfxas.syntax.Expression;

/**
 * A part of an instruction that was left zero because its expression has no value yet.
 *
 * @param offset in bytes from the start of the instruction
 */
public record Fixup(Kind kind, int offset, Expression expression, int position) {
    public enum Kind {
        /** A 32-bit literal. */
        LITERAL32,
        /** A 64-bit literal. */
        LITERAL64,
        /** The signed 16-bit count of words from the end of a one-word instruction to a label. */
        BRANCH
    }
}
