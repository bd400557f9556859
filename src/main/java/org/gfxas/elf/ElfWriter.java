package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;

/** Encodes an {@link ElfFile}. A loaded section lies where its segment says; all others follow in order. */
public final class ElfWriter {
    /** Nothing needs a file offset that is aligned beyond a page, and padding to gigabytes would be written out. */
    private static final int MOST_FILE_ALIGNMENT = 4096;

    private static final int TABLE_ALIGNMENT = 8;
    private static final int WORD = 4;

    private final ElfFile file;
    private final Numbering numbers;
    private final StringTable sectionNames = StringTable.forElf();
    private final List<PlacedSection> rows = new ArrayList<>();
    private long end;

    private record PlacedSection(SectionHeader header, Bytes contents) {}

    private ElfWriter(ElfFile file) {
        this.file = file;
        numbers = new Numbering(file);
        end = Header.SIZE + (long) Segment.SIZE * file.segments().size();
        for (Segment segment : file.segments()) {
            end = Math.max(end, segment.type() == Segment.GNU_RELRO ? 0 : segment.offset() + segment.fileSize());
        }
    }

    /** The bytes of a file whose indices are in range and that is smaller than 2 GiB. */
    public static byte[] write(ElfFile file) {
        ElfWriter writer = new ElfWriter(file);
        for (int i = 0; i < file.sections().size(); i++) {
            writer.addSection(i);
        }
        writer.addSymbols();
        writer.addSectionNames();
        return writer.image();
    }

    private void addSection(int index) {
        Section section = file.sections().get(index);
        Section.Group group = section.group();
        if (group != null && numbers.members(group).get(0) == numbers.section(index)) {
            addGroup(group);
        }
        long inGroup = group == null ? 0 : Section.IN_GROUP;
        SectionHeader header = new SectionHeader(
                sectionNames.add(section.name()),
                section.type(),
                section.flags() | inGroup,
                section.address(),
                offsetOf(section),
                section.size(),
                numbers.link(section),
                section.info(),
                section.alignment(),
                section.entrySize());
        rows.add(new PlacedSection(header, section.contents()));
        if (!section.relocations().isEmpty()) {
            addRelocations(section, Section.INFO_LINK | inGroup, numbers.section(index));
        }
    }

    private long offsetOf(Section section) {
        if (section.has(Section.ALLOC)) {
            for (Segment segment : file.segments()) {
                long into = section.address() - segment.address();
                if (segment.type() == Segment.LOAD && into >= 0 && into + section.size() <= segment.memorySize()) {
                    return segment.offset() + Math.min(into, segment.fileSize());
                }
            }
        }
        return reserve(section.contents().length(), section.alignment());
    }

    private void addGroup(Section.Group group) {
        ByteSink words = new ByteSink().u32(group.comdat() ? SectionHeader.COMDAT : 0);
        for (int member : numbers.members(group)) {
            words.u32(member);
        }
        int signature = numbers.symbol(group.signature());
        addTable(".group", Section.GROUP, 0, numbers.symbolTable(), signature, WORD, words.toBytes());
    }

    private void addRelocations(Section section, long flags, int target) {
        ByteSink table = new ByteSink(Relocation.SIZE * section.relocations().size());
        for (Relocation relocation : section.relocations()) {
            TableEntries.write(table, relocation, numbers.symbol(relocation.symbol()));
        }
        String name = ".rela" + section.name();
        addTable(name, Section.RELA, flags, numbers.symbolTable(), target, Relocation.SIZE, table.toBytes());
    }

    private void addSymbols() {
        List<Symbol> symbols = file.symbols();
        int[] ordered = new int[symbols.size()];
        for (int i = 0; i < ordered.length; i++) {
            ordered[numbers.symbol(i) - 1] = i;
        }
        StringTable names = StringTable.forElf();
        ByteSink table = new ByteSink(Symbol.SIZE * (ordered.length + 1)).zeros(Symbol.SIZE);
        ByteSink largeNumbers = new ByteSink(WORD * (ordered.length + 1)).u32(0);
        boolean anyLarge = false;
        for (int index : ordered) {
            Symbol symbol = symbols.get(index);
            int section = numbers.home(symbol, index);
            boolean large = section > TableEntries.MOST_PLAIN_SECTIONS;
            TableEntries.write(table, symbol, names.add(symbol.name()), section);
            largeNumbers.u32(large ? section : 0);
            anyLarge |= large;
        }
        int self = numbers.symbolTable();
        addTable(".symtab", Section.SYMTAB, 0, self + 1, numbers.firstGlobal(), Symbol.SIZE, table.toBytes());
        addTable(".strtab", Section.STRTAB, 0, 0, 0, 0, names.toBytes());
        if (anyLarge) {
            addTable(".symtab_shndx", Section.SYMTAB_SHNDX, 0, self, 0, WORD, largeNumbers.toBytes());
        }
    }

    private void addSectionNames() {
        sectionNames.add(".shstrtab");
        addTable(".shstrtab", Section.STRTAB, 0, 0, 0, 0, sectionNames.toBytes());
    }

    private void addTable(String name, int type, long flags, int link, int info, int entrySize, Bytes contents) {
        int alignment = Math.max(1, Math.min(entrySize, TABLE_ALIGNMENT));
        int size = contents.length();
        long offset = reserve(size, alignment);
        SectionHeader header = new SectionHeader(
                sectionNames.add(name), type, flags, 0, offset, size, link, info, alignment, entrySize);
        rows.add(new PlacedSection(header, contents));
    }

    private long reserve(long size, long alignment) {
        long offset = Rounding.alignTo(end, Math.max(1, Math.min(alignment, MOST_FILE_ALIGNMENT)));
        end = offset + size;
        return offset;
    }

    private byte[] image() {
        Bytes table = sectionTable();
        long tableOffset = reserve(table.length(), TABLE_ALIGNMENT);
        byte[] image = new byte[Math.toIntExact(end)];
        headers(tableOffset).copyTo(image, 0);
        for (PlacedSection row : rows) {
            row.contents().copyTo(image, (int) row.header().offset());
        }
        table.copyTo(image, (int) tableOffset);
        return image;
    }

    /** The null row holds the count of sections and the number of the last one when the ELF header cannot. */
    private Bytes sectionTable() {
        int last = rows.size();
        ByteSink table = new ByteSink(SectionHeader.SIZE * (last + 1));
        int count = isReserved(last + 1) ? last + 1 : 0;
        new SectionHeader(0, 0, 0, 0, 0, count, isReserved(last) ? last : 0, 0, 0, 0).write(table);
        for (PlacedSection row : rows) {
            row.header().write(table);
        }
        return table.toBytes();
    }

    private Bytes headers(long sectionTable) {
        Header header = file.header();
        int segments = file.segments().size();
        int last = rows.size();
        ByteSink out = new ByteSink(Header.SIZE + Segment.SIZE * segments);
        out.u32(Header.MAGIC).u8(Header.CLASS_64).u8(Header.LITTLE_ENDIAN).u8(Header.VERSION);
        out.u8(header.osAbi()).u8(header.abiVersion()).align(16);
        out.u16(header.kind().code()).u16(Header.MACHINE_AMDGPU).u32(Header.VERSION);
        out.u64(header.entry()).u64(segments == 0 ? 0 : Header.SIZE).u64(sectionTable);
        out.u32(header.flags()).u16(Header.SIZE);
        out.u16(segments == 0 ? 0 : Segment.SIZE).u16(segments);
        out.u16(SectionHeader.SIZE).u16(isReserved(last + 1) ? 0 : last + 1);
        out.u16(isReserved(last) ? SectionHeader.ESCAPE : last);
        for (Segment segment : file.segments()) {
            out.u32(segment.type()).u32(segment.flags()).u64(segment.offset());
            out.u64(segment.address()).u64(segment.address());
            out.u64(segment.fileSize()).u64(segment.memorySize()).u64(segment.alignment());
        }
        return out.toBytes();
    }

    private static boolean isReserved(int number) {
        return number >= SectionHeader.FIRST_RESERVED;
    }
}
