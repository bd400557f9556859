package org.gfxas.link;

import java.util.List;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Section;
import org.gfxas.kernel.OffsetKey;
import org.gfxas.kernel.TracedFile;
import org.gfxas.text.Printable;

/** A section of an input, or a part of one, that is kept. */
final class InputSection extends Chunk {
    private final InputObject object;
    private final int index;
    private final long start;

    InputSection(InputObject object, int index, long start, Section shape) {
        super(shape);
        this.object = object;
        this.index = index;
        this.start = start;
    }

    /** A part that begins at an offset of this section, and whose relocations count from there. */
    InputSection part(long offset, Section partShape) {
        return new InputSection(object, index, start + offset, partShape);
    }

    InputObject object() {
        return object;
    }

    List<Relocation> relocations() {
        return shape().relocations();
    }

    LinkSymbol target(Relocation relocation) {
        return object.symbol(relocation.symbol());
    }

    int positionOf(Relocation relocation) {
        return object.input().origins().relocation(index, start + relocation.offset());
    }

    /** Notes where its bytes lie in the linked file. */
    void trace(TracedFile linked) {
        linked.addInput(
                OffsetKey.of(output().index(), offset()),
                contents().length(),
                object.input(),
                OffsetKey.of(index, start));
    }

    String describe(Relocation relocation) {
        return object.input().name() + ":(" + Printable.brief(shape().name()) + "+0x"
                + Long.toHexString(start + relocation.offset()) + ")";
    }
}
