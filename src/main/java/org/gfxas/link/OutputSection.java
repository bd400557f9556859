package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;

/** A section of the code object: chunks, one after another. */
final class OutputSection {
    /** Sizes and addresses stop growing here, far past what can be linked, so that sums of them cannot overflow. */
    static final long TOO_LARGE = 1L << 48;

    private final String name;
    private final List<Chunk> chunks = new ArrayList<>();
    private int type;
    private long flags;
    private long entrySize;
    private long alignment = 1;
    private long size;
    private long address;
    private int index;
    private int link = Section.NO_LINK;
    private int info;

    OutputSection(String name, Section first) {
        this.name = name;
        type = first.type();
        entrySize = first.entrySize();
    }

    static long alignUp(long value, long alignment) {
        return Math.min(TOO_LARGE, (value + alignment - 1) & -alignment);
    }

    /** Adds a chunk; one of another type makes this a section of plain bytes. */
    void add(Chunk chunk) {
        Section shape = chunk.shape();
        type = type == shape.type() ? type : Section.PROGBITS;
        entrySize = entrySize == shape.entrySize() ? entrySize : 0;
        flags |= shape.flags() & ~(Section.LINK_ORDER | Section.INFO_LINK);
        alignment = Math.max(alignment, chunk.alignment());
        chunks.add(chunk);
    }

    /** The chunks, which may be reordered until they are placed. */
    List<Chunk> chunks() {
        return chunks;
    }

    void placeChunks(int indexInFile) {
        index = indexInFile;
        for (Chunk chunk : chunks) {
            long offset = alignUp(size, chunk.alignment());
            chunk.place(this, offset);
            size = offset + Math.min(chunk.size(), TOO_LARGE);
        }
    }

    void setAddress(long start) {
        address = start;
    }

    /** Extends the section, which holds no bytes, to an address. */
    void stretchTo(long end) {
        size = end - address;
    }

    void linkTo(OutputSection other, int otherInfo) {
        link = other.index;
        info = otherInfo;
    }

    String name() {
        return name;
    }

    int type() {
        return type;
    }

    boolean has(long wanted) {
        return (flags & wanted) == wanted;
    }

    boolean isLoaded() {
        return has(Section.ALLOC);
    }

    long alignment() {
        return alignment;
    }

    long size() {
        return size;
    }

    long fileSize() {
        return type == Section.NOBITS ? 0 : size;
    }

    long address() {
        return address;
    }

    int index() {
        return index;
    }

    /** The chunks' bytes, with zeros between them. */
    byte[] gather() {
        byte[] bytes = new byte[(int) fileSize()];
        for (Chunk chunk : chunks) {
            if (chunk.contents().length() > 0) {
                chunk.contents().copyTo(bytes, (int) chunk.offset());
            }
        }
        return bytes;
    }

    Section toSection(Bytes contents) {
        return new Section(
                name, type, flags, address, alignment, entrySize, size, contents, link, info, List.of(), null);
    }
}
