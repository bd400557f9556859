package org.gfxas.disassemble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Header;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Section;
import org.gfxas.elf.Segment;
import org.gfxas.elf.Symbol;

/** Compares what a loader reads of two code objects, or a linker of two objects. The order of tables does not count. */
final class Comparison {
    private static final long ACCESS = Section.ALLOC | Section.WRITE | Section.EXECUTE;

    private final ElfFile file;
    private final boolean linked;

    /** By what a message calls them, with names in full so that no two are confused. Strings are fit to be shown. */
    private final Map<String, Object> facts = new LinkedHashMap<>();

    private Comparison(ElfFile file) {
        this.file = file;
        this.linked = file.header().kind() != Header.Kind.RELOCATABLE;
        facts.put("e_flags", Literals.hex(Integer.toUnsignedLong(file.header().flags())));
        facts.put("the ABI version", Integer.toString(file.header().abiVersion()));
        facts.put("e_type", file.header().kind().name());
        Map<String, Integer> namesakes = new HashMap<>();
        for (Section section : file.sections()) {
            if (linked ? section.has(Section.ALLOC) : section.size() > 0 && section.type() != Section.LLVM_ADDRSIG) {
                int number = namesakes.getOrDefault(section.name(), 0) + 1;
                namesakes.put(section.name(), number);
                add(section, "section '" + section.name() + "'" + (number > 1 ? " number " + number : ""));
            }
        }
        List<Symbol> symbols = linked ? file.dynamic().symbols() : file.symbols();
        for (Symbol symbol : symbols) {
            if (!symbol.isLocal()) {
                facts.put("symbol '" + symbol.name() + "'", describe(symbol, file));
            }
        }
        facts.put("the entry point", Literals.hex(file.header().entry()));
        List<List<Long>> segments = new ArrayList<>();
        for (Segment segment : file.segments()) {
            segments.add(List.of(
                    (long) segment.type(),
                    (long) segment.flags(),
                    segment.address(),
                    segment.fileSize(),
                    segment.memorySize()));
        }
        facts.put("the list of segments", segments);
        facts.put("the list of dynamic relocations", describe(file.dynamic().relocations(), symbols));
    }

    /** A clause such as "the address of section '.text' is 0x1600, not 0x1000"; empty if the files agree. */
    static Optional<String> firstDifference(ElfFile original, ElfFile copy) {
        return firstDifference(new Comparison(original).facts, new Comparison(copy).facts);
    }

    static Optional<String> firstDifference(Map<String, Object> expected, Map<String, Object> found) {
        for (Map.Entry<String, Object> fact : expected.entrySet()) {
            Object other = found.remove(fact.getKey());
            if (other == null) {
                return Optional.of(fact.getKey() + " is missing");
            }
            if (!other.equals(fact.getValue())) {
                return Optional.of(fact.getKey()
                        + (other instanceof String ? " is " + other + ", not " + fact.getValue() : " differs"));
            }
        }
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(found.keySet().iterator().next() + " is added");
    }

    private void add(Section section, String name) {
        long flags = linked ? section.flags() & ACCESS : section.flags();
        facts.put(name, List.of(section.type(), flags));
        facts.put("the address of " + name, Literals.hex(section.address()));
        facts.put("the size of " + name, Long.toString(section.size()));
        facts.put("the alignment of " + name, Long.toString(Math.max(1, section.alignment())));
        if (!isTable(section)) {
            facts.put("the content of " + name, section.contents());
        }
        Section.Group group = section.group();
        if (group != null) {
            Symbol signature = file.symbols().get(group.signature());
            String groupName = signature.type() == Symbol.Type.SECTION ? home(signature, file) : signature.name();
            facts.put("the group of " + name, List.of(groupName, group.comdat()));
        }
        facts.put("the list of relocations of " + name, describe(section.relocations(), file.symbols()));
    }

    private boolean isTable(Section section) {
        return switch (section.type()) {
            case Section.DYNSYM, Section.STRTAB, Section.HASH, Section.GNU_HASH, Section.RELA -> linked;
            default -> false;
        };
    }

    static List<Object> describe(Symbol symbol, ElfFile file) {
        return List.of(
                symbol.binding(),
                symbol.type(),
                symbol.visibility(),
                home(symbol, file),
                symbol.value(),
                symbol.size());
    }

    private static String home(Symbol symbol, ElfFile file) {
        return symbol.isInSection() ? file.sections().get(symbol.section()).name() : Integer.toString(symbol.section());
    }

    /** A local symbol counts by its place alone. */
    private List<String> describe(List<Relocation> relocations, List<Symbol> symbols) {
        List<String> described = new ArrayList<>();
        for (Relocation relocation : relocations) {
            Symbol symbol = relocation.symbol() == Relocation.NO_SYMBOL ? null : symbols.get(relocation.symbol());
            String target = symbol == null ? "" : symbol.isLocal() ? home(symbol, file) : symbol.name();
            long addend = relocation.addend() + (symbol != null && symbol.isLocal() ? symbol.value() : 0);
            described.add(relocation.offset() + " " + relocation.type() + " " + addend + " " + target);
        }
        Collections.sort(described);
        return described;
    }
}
