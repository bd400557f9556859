package org.gfxas.elf;

/** The section headers of a file that is being read, known to lie in the file and to describe ranges within it. */
final class SectionTable {
    private static final int ROW_SIZE_FIELD = 58;

    /** Names may share bytes, so without a bound a small file could spell out gigabytes of them. */
    private static final int NAME_BYTES_PER_FILE_BYTE = 64;

    private final Bytes image;
    private final long start;
    private final SectionHeader[] rows;
    private final int names;
    private long nameBudget;

    SectionTable(Bytes image) throws ElfFormatException {
        this.image = image;
        nameBudget = (long) NAME_BYTES_PER_FILE_BYTE * image.length();
        start = image.i64(Header.SECTION_TABLE_FIELD);
        rows = new SectionHeader[readCount()];
        for (int number = 0; number < rows.length; number++) {
            rows[number] = SectionHeader.read(image.slice((int) offsetOf(number), SectionHeader.SIZE));
        }
        checkRanges();
        int field = image.u16(Header.SECTION_NAMES_FIELD);
        names = field == SectionHeader.ESCAPE ? rows[0].link() : field;
        if (!is(names, Section.STRTAB)) {
            throw new ElfFormatException(
                    Header.SECTION_NAMES_FIELD, "section " + names + " is not the table of section names");
        }
    }

    private int readCount() throws ElfFormatException {
        if (start == 0) {
            throw new ElfFormatException(Header.SECTION_TABLE_FIELD, "the file has no section headers");
        }
        if (image.u16(ROW_SIZE_FIELD) != SectionHeader.SIZE) {
            throw new ElfFormatException(ROW_SIZE_FIELD, "a section header is not " + SectionHeader.SIZE + " bytes");
        }
        long count = image.u16(Header.SECTION_COUNT_FIELD);
        if (count == 0 && image.holds(start, SectionHeader.SIZE)) {
            count = SectionHeader.read(image.slice((int) start, SectionHeader.SIZE))
                    .size();
        }
        if (count <= 0 || count > image.length() || !image.holds(start, count * SectionHeader.SIZE)) {
            throw new ElfFormatException(
                    Header.SECTION_TABLE_FIELD,
                    "the section headers do not fit in the file's " + image.length() + " bytes; is it truncated?");
        }
        return (int) count;
    }

    private void checkRanges() throws ElfFormatException {
        long total = 0;
        for (int number = 1; number < rows.length; number++) {
            SectionHeader row = rows[number];
            if (row.alignment() < 0 || Long.bitCount(row.alignment()) > 1) {
                throw fault(number, "has an alignment that is not a power of two");
            }
            if (row.size() < 0 || (hasContents(row) && !image.holds(row.offset(), row.size()))) {
                throw fault(number, "runs past the end of the file");
            }
            total += hasContents(row) ? row.size() : 0;
            if (total > image.length()) {
                throw fault(number, "overlaps another section");
            }
        }
    }

    private static boolean hasContents(SectionHeader row) {
        return row.type() != Section.NOBITS && row.size() != 0;
    }

    int count() {
        return rows.length;
    }

    SectionHeader row(int number) {
        return rows[number];
    }

    boolean exists(int number) {
        return number > 0 && number < rows.length;
    }

    boolean is(int number, int type) {
        return exists(number) && rows[number].type() == type;
    }

    /** The number of the one section of a type, or zero. */
    int only(int type) throws ElfFormatException {
        int found = 0;
        for (int number = 1; number < rows.length; number++) {
            if (rows[number].type() == type) {
                if (found != 0) {
                    throw fault(number, "is a second table of the same type as section " + found);
                }
                found = number;
            }
        }
        return found;
    }

    int namesNumber() {
        return names;
    }

    String name(int number) throws ElfFormatException {
        return string(names, rows[number].name(), offsetOf(number));
    }

    Bytes contents(int number) {
        SectionHeader row = rows[number];
        return hasContents(row) ? image.slice((int) row.offset(), (int) row.size()) : Bytes.EMPTY;
    }

    /** The contents of a table, which must be whole entries. */
    Bytes entries(int number, int entrySize) throws ElfFormatException {
        if (rows[number].size() % entrySize != 0) {
            throw fault(number, "does not hold whole entries of " + entrySize + " bytes");
        }
        return contents(number);
    }

    /** The string at an offset that was read from the file at {@code origin}. */
    String string(int table, int offset, long origin) throws ElfFormatException {
        if (offset == 0) {
            return "";
        }
        Bytes strings = contents(table);
        int end = offset < 0 ? -1 : strings.indexOfZero(offset);
        if (end < 0) {
            throw new ElfFormatException(origin, "a name runs past the end of its string table");
        }
        nameBudget -= end - offset;
        if (nameBudget < 0) {
            throw new ElfFormatException(origin, "the names add up to far more than the size of the file");
        }
        return strings.slice(offset, end - offset).text();
    }

    ElfFormatException fault(int number, String problem) {
        return new ElfFormatException(offsetOf(number), "section " + number + " " + problem);
    }

    private long offsetOf(int number) {
        return start + (long) number * SectionHeader.SIZE;
    }
}
