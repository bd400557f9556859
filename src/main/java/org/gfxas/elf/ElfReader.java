package org.gfxas.elf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decodes an object or a code object. In the result every index is in range, every alignment is zero or a power of two,
 * and every relocation of a section lies within it. A symbol's value and size are not vouched for.
 * Time and memory are in line with the size of the file, whatever it holds.
 */
public final class ElfReader {
    private static final int NOT_IN_MODEL = -1;

    private final Header header;
    private final SectionTable table;
    private final int symbolTable;
    private final int dynamicSymbolTable;
    private final int[] indexOfSection;
    private final Map<Integer, List<Relocation>> relocations = new HashMap<>();
    private final Map<Integer, Section.Group> groups = new HashMap<>();
    private final List<Relocation> dynamicRelocations = new ArrayList<>();

    private ElfReader(Bytes image) throws ElfFormatException {
        header = HeaderReader.header(image);
        table = new SectionTable(image);
        symbolTable = table.only(Section.SYMTAB);
        dynamicSymbolTable = table.only(Section.DYNSYM);
        indexOfSection = new int[table.count()];
    }

    /** Whether the bytes begin as an ELF file does. */
    public static boolean isElf(Bytes image) {
        return image.length() >= Integer.BYTES && image.i32(0) == Header.MAGIC;
    }

    /** Whether an ELF file has a whole header, which names another machine than AMDGPU. */
    public static boolean isForHost(Bytes image) {
        return HeaderReader.isForHost(image);
    }

    /** Whether such a file is for a CPU of the kind that HIP's programs run on. */
    public static boolean is64BitLittleEndian(Bytes image) {
        return HeaderReader.is64BitLittleEndian(image);
    }

    /** Decodes only the header. */
    public static Header header(Bytes image) throws ElfFormatException {
        return HeaderReader.header(image);
    }

    /** The file that the bytes hold. Its sections are views of them. */
    public static ElfFile read(Bytes image) throws ElfFormatException {
        return new ElfReader(image).file(HeaderReader.segments(image));
    }

    private ElfFile file(List<Segment> segments) throws ElfFormatException {
        indexSections();
        List<Symbol> symbols = SymbolReader.read(table, symbolTable, indexOfSection);
        List<Symbol> dynamicSymbols = SymbolReader.read(table, dynamicSymbolTable, indexOfSection);
        for (int number = 1; number < table.count(); number++) {
            if (table.is(number, Section.GROUP)) {
                readGroup(number, symbols.size());
            } else if (table.is(number, Section.RELA) || table.is(number, Section.REL)) {
                readRelocations(number, symbols.size(), dynamicSymbols.size());
            }
        }
        List<Section> sections = new ArrayList<>();
        for (int number = 1; number < table.count(); number++) {
            if (indexOfSection[number] != NOT_IN_MODEL) {
                sections.add(section(number));
            }
        }
        return new ElfFile(header, sections, symbols, segments, new DynamicTables(dynamicSymbols, dynamicRelocations));
    }

    private void indexSections() {
        Arrays.fill(indexOfSection, NOT_IN_MODEL);
        int next = 0;
        for (int number = 1; number < table.count(); number++) {
            if (!isEncoding(number)) {
                indexOfSection[number] = next++;
            }
        }
    }

    /** Whether the model holds what the section says in another form. */
    private boolean isEncoding(int number) {
        return switch (table.row(number).type()) {
            case 0, Section.SYMTAB, Section.SYMTAB_SHNDX, Section.GROUP -> true;
            case Section.RELA, Section.REL -> isObject();
            case Section.STRTAB ->
                number == table.namesNumber()
                        || (symbolTable != 0 && number == table.row(symbolTable).link());
            default -> false;
        };
    }

    private boolean isObject() {
        return header.kind() == Header.Kind.RELOCATABLE;
    }

    private void readGroup(int number, int symbolCount) throws ElfFormatException {
        Bytes words = table.entries(number, Integer.BYTES);
        int signature = table.row(number).info();
        if (words.length() == 0 || signature <= 0 || signature > symbolCount) {
            throw table.fault(number, "is a group with no signature");
        }
        Section.Group group = new Section.Group(signature - 1, (words.i32(0) & SectionHeader.COMDAT) != 0);
        for (int at = Integer.BYTES; at < words.length(); at += Integer.BYTES) {
            int member = words.i32(at);
            if (!table.exists(member)) {
                throw table.fault(number, "is a group with a member that does not exist");
            }
            groups.put(member, group);
        }
    }

    private void readRelocations(int number, int symbolCount, int dynamicSymbolCount) throws ElfFormatException {
        SectionHeader row = table.row(number);
        if (isObject()) {
            int target = row.info();
            if (!table.exists(target) || indexOfSection[target] == NOT_IN_MODEL) {
                throw table.fault(number, "holds relocations for no section of code or data");
            }
            List<Relocation> list = relocations.get(target);
            if (list == null) {
                list = new ArrayList<>();
                relocations.put(target, list);
            }
            RelocationReader.read(table, number, target, symbolCount, list);
        } else if (row.isLoaded()) {
            RelocationReader.read(table, number, 0, dynamicSymbolCount, dynamicRelocations);
        }
    }

    private Section section(int number) throws ElfFormatException {
        SectionHeader row = table.row(number);
        return new Section(
                table.name(number),
                row.type(),
                row.flags() & ~Section.IN_GROUP,
                row.address(),
                row.alignment(),
                row.entrySize(),
                row.size(),
                table.contents(number),
                link(number),
                row.info(),
                relocations.getOrDefault(number, List.of()),
                groups.get(number));
    }

    private int link(int number) throws ElfFormatException {
        int link = table.row(number).link();
        if (link == 0) {
            return Section.NO_LINK;
        }
        if (!table.exists(link)) {
            throw table.fault(number, "is linked to a section that does not exist");
        }
        if (link == symbolTable) {
            return Section.LINK_TO_SYMBOLS;
        }
        return indexOfSection[link] == NOT_IN_MODEL ? Section.NO_LINK : indexOfSection[link];
    }
}
