package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;

/** The entries of {@code .dynamic}. They are listed before there are addresses, and read their values afterwards. */
final class DynamicTable {
    static final int ENTRY_SIZE = 16;

    private static final int FLAG_SYMBOLIC = 2;

    private enum Tag {
        HASH(4),
        STRTAB(5),
        SYMTAB(6),
        RELA(7),
        RELASZ(8),
        RELAENT(9),
        STRSZ(10),
        SYMENT(11),
        INIT(12),
        FINI(13),
        INIT_ARRAY(25),
        FINI_ARRAY(26),
        INIT_ARRAYSZ(27),
        FINI_ARRAYSZ(28),
        FLAGS(30),
        PREINIT_ARRAY(32),
        PREINIT_ARRAYSZ(33),
        GNU_HASH(0x6ffffef5),
        RELACOUNT(0x6ffffff9);

        private final int code;

        Tag(int code) {
            this.code = code;
        }
    }

    private sealed interface TaggedValue {
        Tag tag();

        long value();
    }

    private record FixedValue(Tag tag, long value) implements TaggedValue {}

    private record ChunkAddress(Tag tag, Chunk chunk) implements TaggedValue {
        @Override
        public long value() {
            return chunk.address();
        }
    }

    private record SectionExtent(Tag tag, OutputSection section, boolean wantsSize) implements TaggedValue {
        @Override
        public long value() {
            return wantsSize ? section.size() : section.address();
        }
    }

    private record SymbolAddress(Tag tag, LinkSymbol symbol) implements TaggedValue {
        @Override
        public long value() {
            return symbol.address();
        }
    }

    private final List<TaggedValue> entries = new ArrayList<>();

    static boolean isSymbolic(ElfFile file) {
        Optional<Section> section = file.section(".dynamic");
        Bytes index = section.isPresent() ? section.get().contents() : Bytes.EMPTY;
        for (int at = 0; index.holds(at, ENTRY_SIZE); at += ENTRY_SIZE) {
            if (index.i64(at) == Tag.FLAGS.code) {
                return (index.i64(at + Long.BYTES) & FLAG_SYMBOLIC) != 0;
            }
        }
        return false;
    }

    void addFlags(LinkOptions options) {
        if (options.symbolic()) {
            entries.add(new FixedValue(Tag.FLAGS, FLAG_SYMBOLIC));
        }
    }

    void addRelocations(Chunk table, int relativeCount) {
        if (table.size() > 0) {
            entries.add(new ChunkAddress(Tag.RELA, table));
            entries.add(new FixedValue(Tag.RELASZ, table.size()));
            entries.add(new FixedValue(Tag.RELAENT, Relocation.SIZE));
        }
        if (relativeCount > 0) {
            entries.add(new FixedValue(Tag.RELACOUNT, relativeCount));
        }
    }

    void addSymbols(Chunk symbols, Chunk strings, List<Chunk> hashTables) {
        entries.add(new ChunkAddress(Tag.SYMTAB, symbols));
        entries.add(new FixedValue(Tag.SYMENT, Symbol.SIZE));
        entries.add(new ChunkAddress(Tag.STRTAB, strings));
        entries.add(new FixedValue(Tag.STRSZ, strings.size()));
        for (Chunk table : hashTables) {
            entries.add(new ChunkAddress(table.shape().type() == Section.GNU_HASH ? Tag.GNU_HASH : Tag.HASH, table));
        }
    }

    void addInitializers(OutputSections sections, GlobalSymbols globals) {
        addArray(sections, ".preinit_array", Tag.PREINIT_ARRAY, Tag.PREINIT_ARRAYSZ);
        addArray(sections, ".init_array", Tag.INIT_ARRAY, Tag.INIT_ARRAYSZ);
        addArray(sections, ".fini_array", Tag.FINI_ARRAY, Tag.FINI_ARRAYSZ);
        addFunction(globals, "_init", Tag.INIT);
        addFunction(globals, "_fini", Tag.FINI);
    }

    private void addArray(OutputSections sections, String name, Tag address, Tag size) {
        OutputSection array = sections.find(name);
        if (array != null) {
            entries.add(new SectionExtent(address, array, false));
            entries.add(new SectionExtent(size, array, true));
        }
    }

    private void addFunction(GlobalSymbols globals, String name, Tag tag) {
        LinkSymbol function = globals.find(name);
        if (function != null && function.isDefined()) {
            entries.add(new SymbolAddress(tag, function));
        }
    }

    /** In bytes, with the closing entry. */
    int size() {
        return ENTRY_SIZE * (entries.size() + 1);
    }

    Bytes toBytes() {
        ByteSink out = new ByteSink(size());
        for (TaggedValue entry : entries) {
            out.u64(entry.tag().code).u64(entry.value());
        }
        return out.zeros(ENTRY_SIZE).toBytes();
    }
}
