package org.gfxas.link;

import java.util.Objects;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.jspecify.annotations.Nullable;

/** A run of bytes that goes into an output section. Its size is fixed before addresses are; its contents need not be. */
class Chunk {
    private final Section shape;
    private Bytes contents;
    private @Nullable OutputSection output;
    private long offset;

    Chunk(Section shape) {
        this.shape = shape;
        contents = shape.contents();
    }

    /** A loaded table of the linker's own, all zeros until it is filled. */
    static Chunk table(String name, int type, long flags, int alignment, int entrySize, int size) {
        Bytes blank = Bytes.wrap(new byte[size]);
        return new Chunk(
                Section.of(name, type, Section.ALLOC | flags, alignment, blank).withEntrySize(entrySize));
    }

    /** The name, type, flags, size and alignment. */
    final Section shape() {
        return shape;
    }

    final long size() {
        return shape.size();
    }

    final long alignment() {
        return Math.max(1, shape.alignment());
    }

    final Bytes contents() {
        return contents;
    }

    final void fill(Bytes finalContents) {
        if (finalContents.length() != size()) {
            throw new IllegalStateException(shape.name() + " changed its size after it was placed");
        }
        contents = finalContents;
    }

    final void place(OutputSection section, long offsetInSection) {
        output = section;
        offset = offsetInSection;
    }

    final OutputSection output() {
        return Objects.requireNonNull(output);
    }

    final long offset() {
        return offset;
    }

    final long address() {
        return output().address() + offset;
    }
}
