package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.DynamicTables;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Section;
import org.gfxas.elf.StringTable;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.TableEntries;

/** The tables that the loader reads: exported symbols, their names and hashes, relocations, and the index of them. */
final class DynamicSections {
    private static final int WORD = 8;

    private final DynamicRelocations dynamicRelocations;
    private final List<LinkSymbol> exported;
    private final StringTable names = StringTable.forElf();
    private final Chunk symbolTable;
    private final List<Chunk> hashTables = new ArrayList<>();
    private final Chunk strings;
    private final Chunk relocationTable;
    private final DynamicTable entries = new DynamicTable();
    private final Chunk index;

    /** Sizes the tables and adds them to the sections. */
    DynamicSections(
            GlobalSymbols globals,
            DynamicRelocations dynamicRelocations,
            OutputSections sections,
            LinkOptions options,
            ImageStyle style) {
        this.dynamicRelocations = dynamicRelocations;
        HashTables hashes = new HashTables(collectExports(globals, names), style);
        exported = hashes.ordered();
        for (int i = 0; i < exported.size(); i++) {
            exported.get(i).setDynamicIndex(i);
        }
        symbolTable = Chunk.table(".dynsym", Section.DYNSYM, 0, WORD, Symbol.SIZE, Symbol.SIZE * (exported.size() + 1));
        Chunk gnuHash = constant(".gnu.hash", Section.GNU_HASH, WORD, 0, hashes.gnuTable());
        Chunk hash = constant(".hash", Section.HASH, Integer.BYTES, Integer.BYTES, hashes.systemVTable());
        strings = constant(".dynstr", Section.STRTAB, 1, 0, names.toBytes());
        relocationTable = Chunk.table(
                ".rela.dyn", Section.RELA, 0, WORD, Relocation.SIZE, Relocation.SIZE * dynamicRelocations.count());
        entries.addFlags(options);
        entries.addRelocations(relocationTable, dynamicRelocations.relativeCount());
        for (Chunk table : List.of(gnuHash, hash)) {
            if (style.makes(table.shape().name())) {
                hashTables.add(table);
            }
        }
        entries.addSymbols(symbolTable, strings, hashTables);
        entries.addInitializers(sections, globals);
        index = Chunk.table(".dynamic", Section.DYNAMIC, Section.WRITE, WORD, DynamicTable.ENTRY_SIZE, entries.size());
        sections.add(symbolTable);
        sections.addAll(hashTables);
        sections.addAll(List.of(index, strings));
        if (dynamicRelocations.count() > 0) {
            sections.add(relocationTable);
        }
    }

    private static List<LinkSymbol> collectExports(GlobalSymbols globals, StringTable names) {
        List<LinkSymbol> exports = new ArrayList<>();
        for (LinkSymbol symbol : globals.all()) {
            if (symbol.isExported()) {
                exports.add(symbol);
                names.add(symbol.name());
            }
        }
        return exports;
    }

    private static Chunk constant(String name, int type, int alignment, int entrySize, Bytes contents) {
        return new Chunk(
                Section.of(name, type, Section.ALLOC, alignment, contents).withEntrySize(entrySize));
    }

    /** The section {@code .dynamic}. */
    OutputSection indexSection() {
        return index.output();
    }

    /** Writes the tables, now that there are addresses. */
    DynamicTables fill() {
        List<Symbol> symbols = new ArrayList<>();
        ByteSink symbolRows = new ByteSink().zeros(Symbol.SIZE);
        for (LinkSymbol symbol : exported) {
            Symbol entry = symbol.toOutput();
            symbols.add(entry);
            TableEntries.write(symbolRows, entry, names.add(entry.name()));
        }
        symbolTable.fill(symbolRows.toBytes());
        List<Relocation> relocations = dynamicRelocations.toRelocations();
        ByteSink relocationRows = new ByteSink();
        for (Relocation relocation : relocations) {
            TableEntries.write(relocationRows, relocation);
        }
        relocationTable.fill(relocationRows.toBytes());
        index.fill(entries.toBytes());
        linkSections();
        return new DynamicTables(symbols, relocations);
    }

    private void linkSections() {
        int firstGlobal = 1;
        symbolTable.output().linkTo(strings.output(), firstGlobal);
        index.output().linkTo(strings.output(), 0);
        for (Chunk table : hashTables) {
            table.output().linkTo(symbolTable.output(), 0);
        }
        if (dynamicRelocations.count() > 0) {
            relocationTable.output().linkTo(symbolTable.output(), 0);
        }
    }
}
