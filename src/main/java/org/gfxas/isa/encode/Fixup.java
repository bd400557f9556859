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
        LITERAL32(4),
        /** A 64-bit literal. */
        LITERAL64(8),
        /** The signed 16-bit count of words from the end of a one-word instruction to a label. */
        BRANCH(2),
        /** The operand code of an integer that {@code inline()} keeps an inline constant. */
        INLINE_CONSTANT(1),
        /** The signed 16-bit constant of an instruction such as {@code s_addk_i32}, written with {@code inline()}. */
        INLINE16(2);

        private final int width;

        Kind(int width) {
            this.width = width;
        }

        /** In bytes. */
        public int width() {
            return width;
        }

        public boolean isInline() {
            return this == INLINE_CONSTANT || this == INLINE16;
        }
    }
}
