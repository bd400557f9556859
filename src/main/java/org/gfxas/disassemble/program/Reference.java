package org.gfxas.disassemble.program;

import org.gfxas.elf.RelocationType;
import org.jspecify.annotations.Nullable;

/** A field whose value follows from where labels lie. */
public sealed interface Reference {
    /** In bytes. */
    int width();

    Label target();

    /**
     * A field that the linker or the loader fills.
     *
     * @param origin the address that {@code s_getpc_b64} gave, if the field counts from there and not from itself
     */
    record Relocated(
            RelocationType type,
            Label target,
            long addend,
            @Nullable Label origin) implements Reference {
        @Override
        public int width() {
            return type.width();
        }
    }

    /**
     * {@code target - origin + addend}, for two labels of one section.
     *
     * @param high whether the field holds the upper half of that
     */
    record Distance(int width, Label target, Label origin, long addend, boolean high) implements Reference {}

    /** The word of a branch, whose low half counts the words from its end to the target. */
    record Branch(Label target, int word) implements Reference {
        @Override
        public int width() {
            return Integer.BYTES;
        }
    }
}
