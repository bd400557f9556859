package org.gfxas.disassemble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.disassemble.ImageDiff.Side;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.elf.Segment;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.SymbolHashes;
import org.gfxas.text.Printable;

/**
 * Compares what a loader or linker reads, but no source can spell: the tables that lead to code and data. Two files
 * with one disassembly can still differ here, as when a hash table no longer leads to a kernel.
 */
final class TableComparison {
    /** The ELF header up to the entry point. */
    private static final int IDENTITY = 24;

    /** Far more than a linker makes. Segments may overlap, so a small file could have any amount compared. */
    private static final int MOST_COMPARED_SEGMENTS = 64;

    private static final long FOR_LINKERS = Section.MERGE | Section.STRINGS | Section.RETAIN | Section.INFO_LINK;

    private final ElfFile file;
    private final boolean linked;
    private final Bytes image;
    private final Map<String, Object> facts = new LinkedHashMap<>();

    private TableComparison(Side diffed) {
        file = diffed.object().file();
        linked = diffed.object().isLinked();
        image = diffed.bytes();
    }

    /** As {@link Comparison#firstDifference}, for two files in which that finds none. */
    static Optional<String> firstDifference(Side first, Side second) {
        boolean sameOrder = dynamicNames(first).equals(dynamicNames(second));
        return Comparison.firstDifference(
                new TableComparison(first).gather(sameOrder), new TableComparison(second).gather(sameOrder));
    }

    /** How the files differ in which symbols a runtime can find. Code that moves does not change that. */
    static List<Change> lookups(ElfFile first, ElfFile second) {
        List<Change> changes = new ArrayList<>();
        for (boolean inFirst : List.of(true, false)) {
            List<String> faults = lookupFaults(inFirst ? first : second);
            faults.removeAll(lookupFaults(inFirst ? second : first));
            faults.forEach(fault ->
                    changes.add(Change.saying("in the " + (inFirst ? "first" : "second") + " file, " + fault)));
        }
        return changes;
    }

    private static List<String> lookupFaults(ElfFile file) {
        List<String> faults = new ArrayList<>();
        if (file.symbols().isEmpty() && !file.dynamic().symbols().isEmpty()) {
            faults.add("there is no .symtab, where the runtime looks for kernels and variables");
        }
        for (int type : List.of(Section.GNU_HASH, Section.HASH)) {
            file.sections().stream()
                    .filter(section -> section.type() == type)
                    .findFirst()
                    .ifPresent(table -> SymbolHashes.missedBy(
                                    table, file.dynamic().symbols())
                            .stream()
                            .sorted()
                            .findFirst()
                            .ifPresent(name -> faults.add("section " + Printable.quote(table.name())
                                    + " does not lead to " + Printable.quote(name))));
        }
        return faults;
    }

    private static List<String> dynamicNames(Side diffed) {
        return diffed.object().file().dynamic().symbols().stream()
                .map(Symbol::name)
                .toList();
    }

    private Map<String, Object> gather(boolean sameOrder) {
        for (Section section : file.sections()) {
            boolean isRead = linked ? section.has(Section.ALLOC) : section.size() > 0;
            if ((isRead && section.type() != Section.LLVM_ADDRSIG) || section.type() == Section.NOTE) {
                addSection(section, "section '" + section.name() + "'", sameOrder);
            }
        }
        if (linked) {
            facts.put("the ELF header", image.slice(0, IDENTITY));
            addSymbols(".symtab", file.symbols());
            addSymbols(".dynsym", file.dynamic().symbols());
            for (int i = 0; i < file.segments().size(); i++) {
                addSegment(i);
            }
        }
        return facts;
    }

    private void addSection(Section section, String name, boolean sameOrder) {
        String link =
                section.link() < 0 ? "" : file.sections().get(section.link()).name();
        // What a linker may merge means nothing once it has.
        boolean merged = linked && section.type() == Section.PROGBITS;
        add("the flags of " + name, section.flags() & ~(linked ? FOR_LINKERS : 0));
        add("the size of an entry of " + name, Long.toString(merged ? 0 : section.entrySize()));
        add("the link of " + name, List.of(link, section.type() == Section.RELA && section.info() != 0));
        switch (section.type()) {
            case Section.NOTE -> add("the content of " + name, section.contents());
            // Under another order of the symbols, a sound table has other bytes.
            case Section.HASH, Section.GNU_HASH ->
                add(
                        "the content of " + name,
                        sameOrder
                                ? section.contents()
                                : sorted(SymbolHashes.missedBy(
                                        section, file.dynamic().symbols())));
            // The model of a file leaves out the null symbol.
            case Section.DYNSYM ->
                add("the start of " + name, section.contents().slice(0, (int) Math.min(Symbol.SIZE, section.size())));
            case Section.STRTAB ->
                add(
                        "the content of " + name,
                        sorted(Arrays.asList(section.contents().text().split("\0", -1))));
            default -> {}
        }
    }

    /** ROCr takes the kernels of code object v2 even if they are local. */
    private void addSymbols(String table, List<Symbol> symbols) {
        for (Symbol symbol : symbols) {
            if (!symbol.isLocal() || symbol.type() == Symbol.Type.HSA_KERNEL) {
                add("symbol '" + symbol.name() + "' of " + table, Comparison.describe(symbol, file));
            }
        }
    }

    private void addSegment(int index) {
        Segment segment = file.segments().get(index);
        facts.put("the alignment of segment " + index, Long.toString(segment.alignment()));
        if (List.of(Segment.LOAD, Segment.NOTE, Segment.DYNAMIC).contains(segment.type()) && segment.fileSize() > 0) {
            facts.put(
                    "what segment " + index + " loads",
                    index < MOST_COMPARED_SEGMENTS ? beyondSections(segment) : segment.offset());
        }
    }

    /**
     * A loader copies a segment's bytes, whatever the sections say. This is those bytes with each section's own taken
     * away, by exclusive or. In a sound file that leaves the padding.
     */
    private Bytes beyondSections(Segment segment) {
        byte[] rest =
                image.slice((int) segment.offset(), (int) segment.fileSize()).toArray();
        for (Section section : file.sections()) {
            long at = section.address() - segment.address();
            Bytes contents = section.contents();
            if (section.has(Section.ALLOC) && Bytes.wrap(rest).holds(at, contents.length())) {
                for (int i = 0; i < contents.length(); i++) {
                    rest[(int) at + i] ^= (byte) contents.u8(i);
                }
            }
        }
        // The headers tell where things lie in the file, which does not matter.
        long headers = Header.SIZE + (long) Segment.SIZE * file.segments().size() - segment.offset();
        Arrays.fill(rest, 0, (int) Math.max(0, Math.min(rest.length, headers)), (byte) 0);
        return Bytes.wrap(rest);
    }

    /** Names may repeat. */
    private void add(String subject, Object fact) {
        facts.put(facts.containsKey(subject) ? subject + " (" + facts.size() + ")" : subject, fact);
    }

    private static List<String> sorted(List<String> names) {
        return names.stream().sorted().toList();
    }
}
