package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;

/**
 * An entry of a note section.
 *
 * @param owner without its closing zero
 */
public record Note(String owner, int type, Bytes description) {
    public static final String AMDGPU = "AMDGPU";
    public static final int AMDGPU_METADATA = 32;
    public static final String GNU = "GNU";
    public static final int GNU_BUILD_ID = 3;

    public static final int ALIGNMENT = 4;

    private static final int HEADER_SIZE = 12;

    /** The notes in the contents of a section. Offsets in an error count from the start of these contents. */
    public static List<Note> readAll(Bytes contents) throws ElfFormatException {
        List<Note> notes = new ArrayList<>();
        long at = 0;
        while (at < contents.length()) {
            if (!contents.holds(at, HEADER_SIZE)) {
                throw new ElfFormatException(at, "the note section ends inside the header of a note");
            }
            int header = (int) at;
            long ownerSize = contents.u32(header);
            long size = contents.u32(header + 4);
            long description = at + HEADER_SIZE + padded(ownerSize);
            if (!contents.holds(description, size)) {
                throw new ElfFormatException(at, "a note runs past the end of its section");
            }
            Bytes owner = contents.slice(header + HEADER_SIZE, (int) ownerSize);
            int zero = owner.indexOfZero(0);
            notes.add(new Note(
                    (zero < 0 ? owner : owner.slice(0, zero)).text(),
                    contents.i32(header + 8),
                    contents.slice((int) description, (int) size)));
            at = description + padded(size);
        }
        return notes;
    }

    /** The note as it stands in a section, padding included. */
    public Bytes toBytes() {
        return new ByteSink(HEADER_SIZE + owner.length() + description.length() + 2 * ALIGNMENT)
                .u32(Bytes.of(owner).length() + 1L)
                .u32(description.length())
                .u32(type)
                .string(owner)
                .align(ALIGNMENT)
                .bytes(description)
                .align(ALIGNMENT)
                .toBytes();
    }

    private static long padded(long size) {
        return (size + ALIGNMENT - 1) & -ALIGNMENT;
    }
}
