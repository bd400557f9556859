package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.fornwall.jelf.ElfFile;
import net.fornwall.jelf.ElfRelocationAddendSection;
import net.fornwall.jelf.ElfSection;
import net.fornwall.jelf.ElfSectionHeader;
import net.fornwall.jelf.ElfSegment;
import net.fornwall.jelf.ElfStringTable;
import net.fornwall.jelf.ElfSymbol;
import net.fornwall.jelf.ElfSymbolTableSection;
import org.gfxas.cli.Console;

/**
 * Shows an ELF file as text, read by jelf and not by the code under test. The text has no file offsets and no table
 * order, so it is the same for LLVM's output and for gfxas's.
 */
final class ElfDump {
    private static final Set<String> SHOWN_AS_TABLES =
            Set.of("SYMTAB", "DYNSYM", "STRTAB", "RELA", "GROUP", "HASH", "GNU_HASH", "LLVM_ADDRSIG", "NOBITS");
    private static final int ROW = 16;

    private final ElfFile elf;
    private final List<ElfSection> sections;
    private final List<String> lines = new ArrayList<>();

    private ElfDump(byte[] image) {
        elf = ElfFile.from(image);
        sections = IntStream.range(1, Short.toUnsignedInt(elf.e_shnum))
                .mapToObj(elf::getSection)
                .sorted(Comparator.comparingLong((ElfSection section) -> section.header.sh_addr)
                        .thenComparing(ElfDump::name))
                .toList();
    }

    static int run(List<String> arguments, Console console) throws IOException {
        String file = arguments.stream()
                .filter(word -> !word.startsWith("--"))
                .findFirst()
                .orElse("-");
        byte[] image = file.equals("-")
                ? console.in().readAllBytes()
                : Files.readAllBytes(console.folder().resolve(file));
        if (image.length == 0) {
            console.err().write("elfdump: the input is empty\n".getBytes(UTF_8));
            return 1;
        }
        for (String line : lines(
                image, arguments.stream().filter(word -> word.startsWith("--")).toList())) {
            console.out().write((line + "\n").getBytes(UTF_8));
        }
        return 0;
    }

    /** The parts that the options name, in their order; with no option, all that a linker or loader reads. */
    static List<String> lines(byte[] image, List<String> options) throws IOException {
        ElfDump dump = new ElfDump(image);
        if (options.isEmpty()) {
            dump.everything();
        }
        for (String option : options) {
            dump.show(option.split("=", 2));
        }
        return dump.lines;
    }

    private void show(String[] option) throws IOException {
        switch (option[0]) {
            case "--header" -> header();
            case "--segments" -> IntStream.range(0, elf.e_phnum).forEach(i -> segment(elf.getProgramHeader(i)));
            case "--sections" -> sections.forEach(this::section);
            case "--symbols" -> ofType("SYMTAB").forEach(table -> symbols("symbol", table, symbol -> true));
            case "--dynamic-symbols" -> ofType("DYNSYM").forEach(table -> symbols("dynamic", table, symbol -> true));
            case "--relocations" -> ofType("RELA").forEach(this::relocations);
            case "--notes" -> notes();
            case "--bytes" -> named(option[1]).forEach(this::bytes);
            case "--words" -> named(option[1]).forEach(this::words);
            case "--strings" -> named(option[1]).forEach(this::strings);
            default -> throw new IllegalArgumentException("elfdump has no option " + option[0]);
        }
    }

    private void everything() throws IOException {
        boolean linked = elf.e_type == ElfFile.ET_DYN;
        List<ElfSection> read = sections.stream()
                .filter(section -> !linked || (section.header.sh_flags & ElfSectionHeader.FLAG_ALLOC) != 0)
                .toList();
        header();
        show(new String[] {"--segments"});
        read.forEach(this::section);
        ofType("SYMTAB").forEach(table -> symbols("symbol", table, symbol -> !linked || symbol.getBinding() != 0));
        show(new String[] {"--dynamic-symbols"});
        show(new String[] {"--relocations"});
        read.stream()
                .filter(section -> !SHOWN_AS_TABLES.contains(type(section)) && section.header.sh_size > 0)
                .filter(section -> !name(section).equals(".note.gnu.build-id"))
                .forEach(this::bytes);
    }

    private void header() {
        add(
                "header type=%s machine=%d osabi=%d abiversion=%d flags=%#x",
                ElfNames.FILE_TYPE.of(elf.e_type), elf.e_machine, elf.ei_osabi, elf.es_abiversion, elf.e_flags);
    }

    private void segment(ElfSegment segment) {
        add(
                "segment %s flags=%s address=%#x filesize=%d size=%d align=%d",
                ElfNames.SEGMENT_TYPE.of(segment.p_type),
                new StringBuilder(ElfNames.flags(segment.p_flags, "XWR")).reverse(),
                segment.p_vaddr,
                segment.p_filesz,
                segment.p_memsz,
                segment.p_align);
    }

    private void section(ElfSection section) {
        ElfSectionHeader header = section.header;
        if (header.sh_flags == 0 && Set.of("SYMTAB", "STRTAB").contains(type(section))) {
            return;
        }
        // This table holds symbol numbers, whose length depends on the order of symbols.
        String size = type(section).equals("LLVM_ADDRSIG") ? "" : " size=" + header.sh_size;
        add(
                "section %s %s flags=%s%s%s align=%d%s",
                name(section),
                type(section),
                ElfNames.flags(header.sh_flags, "WAX.MSIL.GT..........R.........E"),
                header.sh_addr == 0 ? "" : " address=0x" + Long.toHexString(header.sh_addr),
                size,
                header.sh_addralign,
                header.sh_entsize == 0 ? "" : " entsize=" + header.sh_entsize);
        if (type(section).equals("GROUP")) {
            int[] words = wordsOf(section);
            add(
                    "  group %s flags=%d members=%s",
                    linkedSymbol(section, header.sh_info),
                    words[0],
                    Arrays.stream(words).skip(1).mapToObj(this::home).sorted().collect(Collectors.joining(",")));
        }
    }

    private void symbols(String label, ElfSection table, Predicate<ElfSymbol> wanted) {
        Arrays.stream(((ElfSymbolTableSection) table).symbols)
                .skip(1)
                .filter(wanted.and(symbol -> symbol.getType() != ElfSymbol.STT_SECTION))
                .map(symbol -> String.format(
                        "%s %s %s %s %s section=%s value=%#x size=%d",
                        label,
                        symbolName(table, symbol),
                        ElfNames.SYMBOL_TYPE.of(symbol.getType()),
                        ElfNames.BINDING.of(symbol.getBinding()),
                        ElfNames.VISIBILITY.of(symbol.st_other),
                        home(Short.toUnsignedInt(symbol.st_shndx)),
                        symbol.st_value,
                        symbol.st_size))
                .sorted()
                .forEach(lines::add);
    }

    private void relocations(ElfSection table) {
        Arrays.stream(((ElfRelocationAddendSection) table).relocations)
                .sorted(Comparator.comparingLong(relocation -> relocation.r_offset))
                .forEach(relocation -> add(
                        "relocation %s %#x %s %s%+d",
                        name(table),
                        relocation.r_offset,
                        ElfNames.RELOCATION.of((int) relocation.r_info),
                        linkedSymbol(table, (int) (relocation.r_info >>> Integer.SIZE)),
                        relocation.r_addend));
    }

    private void notes() throws IOException {
        for (ElfSection section : ofType("NOTE")) {
            lines.addAll(NoteDump.lines(section.getData()));
        }
    }

    private void bytes(ElfSection section) {
        add("bytes %s", name(section));
        byte[] data = section.getData();
        for (int at = 0; at < data.length; at += ROW) {
            add("  %04x: %s", at, HexFormat.ofDelimiter(" ").formatHex(data, at, Math.min(data.length, at + ROW)));
        }
    }

    private void words(ElfSection section) {
        add("words %s", name(section));
        int[] words = wordsOf(section);
        HexFormat hex = HexFormat.of();
        for (int i = 0; i < words.length; i++) {
            add("  %04x: %s", i * Integer.BYTES, hex.toHexDigits(words[i]));
        }
    }

    private void strings(ElfSection section) {
        add("strings %s", name(section));
        for (String text : new String(section.getData(), UTF_8).split("\0")) {
            add("  \"%s\"", text.replace("\n", "\\n"));
        }
    }

    private static int[] wordsOf(ElfSection section) {
        byte[] data = section.getData();
        int[] words = new int[(data.length + Integer.BYTES - 1) / Integer.BYTES];
        ByteBuffer.wrap(Arrays.copyOf(data, words.length * Integer.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(words);
        return words;
    }

    private String linkedSymbol(ElfSection user, int index) {
        if (index == 0) {
            return "";
        }
        ElfSymbolTableSection table = (ElfSymbolTableSection) elf.getSection(user.header.sh_link);
        return symbolName(table, table.symbols[index]);
    }

    private String symbolName(ElfSection table, ElfSymbol symbol) {
        return symbol.getType() == ElfSymbol.STT_SECTION
                ? home(Short.toUnsignedInt(symbol.st_shndx))
                : ((ElfStringTable) elf.getSection(table.header.sh_link)).get(symbol.st_name);
    }

    private String home(int index) {
        return index > 0 && index <= sections.size() ? name(elf.getSection(index)) : ElfNames.SPECIAL_SECTION.of(index);
    }

    private List<ElfSection> named(String name) {
        List<ElfSection> found =
                sections.stream().filter(section -> name(section).equals(name)).toList();
        if (found.isEmpty()) {
            throw new IllegalArgumentException("no section " + name + " in "
                    + sections.stream().map(ElfDump::name).toList());
        }
        return found;
    }

    private List<ElfSection> ofType(String type) {
        return sections.stream().filter(section -> type(section).equals(type)).toList();
    }

    private static String name(ElfSection section) {
        return String.valueOf(section.header.getName());
    }

    private static String type(ElfSection section) {
        return ElfNames.SECTION_TYPE.of(Integer.toUnsignedLong(section.header.sh_type));
    }

    private void add(String format, Object... values) {
        lines.add(String.format(Locale.ROOT, format, values));
    }
}
