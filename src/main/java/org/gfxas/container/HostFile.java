package org.gfxas.container;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.elf.SectionHeader;

/** Finds sections by name in an ELF file for a CPU. It reads nothing but the section headers and their names. */
final class HostFile {
    /** Far more than any linker writes, and few enough to hold. */
    private static final int MOST_SECTIONS = 1 << 20;

    private static final int MOST_NAME_BYTES = 1 << 27;

    private final ByteRange file;
    private final long table;
    private final Bytes rows;
    private final Bytes names;

    HostFile(ByteRange file) throws IOException, ElfFormatException {
        this.file = file;
        Bytes header = file.head(Header.SIZE);
        table = header.i64(Header.SECTION_TABLE_FIELD);
        if (table == 0) {
            throw fault(0, "the file has no section headers, so nothing tells where its kernels lie");
        }
        SectionHeader first = SectionHeader.read(part(table, SectionHeader.SIZE, SectionHeader.SIZE));
        int count = header.u16(Header.SECTION_COUNT_FIELD);
        long realCount = count == 0 ? Math.min(Math.max(0, first.size()), MOST_SECTIONS + 1) : count;
        rows = part(table, realCount * SectionHeader.SIZE, MOST_SECTIONS * SectionHeader.SIZE);
        int number = header.u16(Header.SECTION_NAMES_FIELD);
        number = number == SectionHeader.ESCAPE ? first.link() : number;
        if (number < 0 || number >= realCount) {
            throw fault(Header.SECTION_NAMES_FIELD, "section " + number + " is not the table of section names");
        }
        names = part(row(number).offset(), row(number).size(), MOST_NAME_BYTES);
    }

    /** The sections whose names begin so. */
    List<ByteRange> sections(String prefix) throws ElfFormatException {
        List<ByteRange> found = new ArrayList<>();
        long total = 0;
        for (int number = 1; number < rows.length() / SectionHeader.SIZE; number++) {
            SectionHeader row = row(number);
            if (row.type() != Section.NOBITS
                    && names.holds(row.name(), 0)
                    && names.slice(row.name(), names.length() - row.name()).startsWith(prefix)) {
                total += row.size();
                if (!file.holds(row.offset(), row.size()) || total > file.length()) {
                    throw fault(table, "section " + number + " does not fit in the file; is it truncated?");
                }
                found.add(file.slice(row.offset(), row.size()));
            }
        }
        return found;
    }

    private SectionHeader row(int number) {
        return SectionHeader.read(rows.slice(number * SectionHeader.SIZE, SectionHeader.SIZE));
    }

    private Bytes part(long offset, long count, int most) throws IOException, ElfFormatException {
        if (!file.holds(offset, count) || count > most) {
            throw fault(
                    Header.SECTION_TABLE_FIELD,
                    "the section headers do not fit in the file's " + file.length() + " bytes; is it truncated?");
        }
        return file.slice(offset, count).read();
    }

    private ElfFormatException fault(long offset, String problem) {
        return new ElfFormatException(file.start() + offset, problem);
    }
}
