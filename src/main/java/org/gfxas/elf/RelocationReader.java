package org.gfxas.elf;

import java.util.List;
import java.util.Optional;

/** Decodes relocation tables, with or without addends. */
final class RelocationReader {
    private static final int SIZE_WITHOUT_ADDEND = 16;

    private RelocationReader() {}

    /**
     * Adds the relocations of a section to a list.
     *
     * @param target the number of the section of an object that they patch; zero if their offsets are addresses
     */
    static void read(SectionTable table, int number, int target, int symbolCount, List<Relocation> into)
            throws ElfFormatException {
        boolean hasAddends = table.is(number, Section.RELA);
        int size = hasAddends ? Relocation.SIZE : SIZE_WITHOUT_ADDEND;
        Bytes entries = table.entries(number, size);
        Bytes patched = target == 0 ? Bytes.EMPTY : table.contents(target);
        for (int at = 0; at < entries.length(); at += size) {
            long origin = table.row(number).offset() + at;
            long offset = entries.i64(at);
            RelocationType type = type(entries.i32(at + 8), origin);
            long symbol = entries.u32(at + 12);
            if (symbol > symbolCount) {
                throw new ElfFormatException(origin, "a relocation names symbol " + symbol + ", which does not exist");
            }
            boolean inside = patched.holds(offset, type.width());
            if (target != 0 && !inside && type != RelocationType.NONE) {
                throw new ElfFormatException(origin, "a relocation lies outside section " + target);
            }
            long addend = hasAddends ? entries.i64(at + 16) : inside ? addendInPlace(patched, (int) offset, type) : 0;
            into.add(new Relocation(offset, type, (int) symbol - 1, addend));
        }
    }

    private static RelocationType type(int code, long origin) throws ElfFormatException {
        Optional<RelocationType> type = RelocationType.ofCode(code);
        if (type.isEmpty()) {
            throw new ElfFormatException(origin, "a relocation has the unknown type " + Integer.toUnsignedString(code));
        }
        return type.get();
    }

    private static long addendInPlace(Bytes patched, int offset, RelocationType type) {
        return switch (type.width()) {
            case Long.BYTES -> patched.i64(offset);
            case Integer.BYTES -> patched.i32(offset);
            default -> 0;
        };
    }
}
