package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the notes of a section, which do not say how they are padded.
 *
 * <p>In a section aligned to 8, a description and the next note should start on a multiple of 8. But LLVM's metadata
 * directives pad to 4 in any section, and a linker joins sections of both kinds. So in such a section, zeros up to a
 * wider boundary count as padding wherever they stand. If that gives no whole notes, the section is read as padded to 4.
 */
public final class NoteReader {
    private static final int WIDE = 8;

    /**
     * A note with its place in the section.
     *
     * @param size up to the next note, or to the end of the section
     */
    public record Placed(Note note, int offset, int descriptionOffset, int size) {}

    private final Bytes contents;
    private final long alignment;

    private NoteReader(Bytes contents, long alignment) {
        this.contents = contents;
        this.alignment = alignment;
    }

    /** Offsets in an error count from the start of the section. */
    public static List<Placed> read(Section section) throws ElfFormatException {
        try {
            return new NoteReader(section.contents(), section.alignment()).notes();
        } catch (ElfFormatException notWidelyPadded) {
            return new NoteReader(section.contents(), Note.ALIGNMENT).notes();
        }
    }

    /** Whether a reader that takes the padding from the section's alignment, as LLVM's does, sees the note as it is. */
    public static boolean isPaddedAsDeclared(Placed placed, Section section) {
        return section.alignment() < WIDE || (placed.offset() | placed.descriptionOffset()) % WIDE == 0;
    }

    private List<Placed> notes() throws ElfFormatException {
        List<Placed> notes = new ArrayList<>();
        int at = 0;
        while (at < contents.length()) {
            Placed next = noteAt(at);
            notes.add(next);
            at += next.size();
        }
        return notes;
    }

    private Placed noteAt(int at) throws ElfFormatException {
        if (!contents.holds(at, Note.HEADER_SIZE)) {
            throw new ElfFormatException(at, "the note section ends inside the header of a note");
        }
        long ownerSize = contents.u32(at);
        long size = contents.u32(at + Integer.BYTES);
        long narrow = Rounding.alignTo(at + Note.HEADER_SIZE + ownerSize, Note.ALIGNMENT);
        long wide = at % WIDE == 0 ? skipPadding(narrow, Math.min(alignment, WIDE)) : narrow;
        long description = contents.holds(wide, size) ? wide : narrow;
        if (!contents.holds(description, size)) {
            throw new ElfFormatException(at, "a note runs past the end of its section");
        }
        Bytes owner = contents.slice(at + Note.HEADER_SIZE, (int) ownerSize);
        int zero = owner.indexOfZero(0);
        Note note = new Note(
                (zero < 0 ? owner : owner.slice(0, zero)).text(),
                contents.i32(at + 2 * Integer.BYTES),
                contents.slice((int) description, (int) size));
        long end = skipPadding(Rounding.alignTo(description + size, Note.ALIGNMENT), alignment);
        return new Placed(note, at, (int) description, (int) Math.min(end, contents.length()) - at);
    }

    /** The furthest boundary, up to the widest given, with only zeros before it. */
    private long skipPadding(long from, long widest) {
        long end = from;
        for (long boundary = WIDE; boundary <= widest && boundary < Integer.MAX_VALUE; boundary *= 2) {
            for (long at = end; at < Rounding.alignTo(end, boundary); at++) {
                if (at >= contents.length() || contents.u8((int) at) != 0) {
                    return end;
                }
            }
            end = Rounding.alignTo(end, boundary);
        }
        return end;
    }
}
