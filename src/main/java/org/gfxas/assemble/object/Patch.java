package org.gfxas.assemble.object;

import org.gfxas.elf.RelocationType;
import org.gfxas.kernel.OffsetKey;
import org.gfxas.syntax.Expression;

/** Bytes that were left zero because their expression had no value yet. */
record Patch(Purpose use, Fragment fragment, int offset, int width, Expression expression, int position) {
    enum Purpose {
        DATA,
        LITERAL,
        BRANCH,
        /** An operand written with {@code inline()}: an operand code in one byte, or a number in two. */
        INLINE
    }

    /** A relocation that the source asks for by name, at an offset that may itself have to wait. */
    record RelocationRequest(
            SourceSection section, Expression offset, RelocationType type, Expression target, int position) {}

    long place() {
        return OffsetKey.of(fragment.section.index, address());
    }

    long address() {
        return fragment.start + offset;
    }
}
