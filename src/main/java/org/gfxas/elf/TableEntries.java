package org.gfxas.elf;

/** Encodes the rows of symbol and relocation tables, for the writer and for a linker's dynamic tables. */
public final class TableEntries {
    /** The most sections that a symbol can name without {@code .symtab_shndx}. */
    public static final int MOST_PLAIN_SECTIONS = SectionHeader.FIRST_RESERVED - 1;

    private TableEntries() {}

    /** Writes a symbol of a code object, where the number of a section is its index plus one. */
    public static void write(ByteSink out, Symbol symbol, int nameOffset) {
        write(out, symbol, nameOffset, symbol.section() + 1);
    }

    /** Writes a relocation against a table in which the number of a symbol is its index plus one. */
    public static void write(ByteSink out, Relocation relocation) {
        write(out, relocation, relocation.symbol() + 1);
    }

    static void write(ByteSink out, Symbol symbol, int nameOffset, int sectionNumber) {
        int field =
                switch (symbol.section()) {
                    case Symbol.UNDEFINED -> 0;
                    case Symbol.ABSOLUTE -> SectionHeader.ABSOLUTE;
                    case Symbol.COMMON -> SectionHeader.COMMON;
                    case Symbol.LDS -> SectionHeader.LDS;
                    default -> sectionNumber > MOST_PLAIN_SECTIONS ? SectionHeader.ESCAPE : sectionNumber;
                };
        out.u32(nameOffset).u8(symbol.binding().code() << 4 | symbol.type().code());
        out.u8(symbol.visibility().ordinal()).u16(field).u64(symbol.value()).u64(symbol.size());
    }

    static void write(ByteSink out, Relocation relocation, int symbolNumber) {
        out.u64(relocation.offset()).u32(relocation.type().code()).u32(symbolNumber);
        out.u64(relocation.addend());
    }
}
