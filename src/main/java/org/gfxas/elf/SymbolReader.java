package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;

/** Decodes one symbol table. */
final class SymbolReader {
    private static final Symbol.Binding[] BINDINGS = Symbol.Binding.values();
    private static final Symbol.Type[] TYPES = Symbol.Type.values();
    private static final Symbol.Visibility[] VISIBILITIES = Symbol.Visibility.values();

    private final SectionTable table;
    private final int number;
    private final int[] indexOfSection;
    private final Bytes largeNumbers;

    private SymbolReader(SectionTable table, int number, int[] indexOfSection) throws ElfFormatException {
        this.table = table;
        this.number = number;
        this.indexOfSection = indexOfSection;
        int extension = table.only(Section.SYMTAB_SHNDX);
        largeNumbers =
                extension != 0 && table.row(extension).link() == number ? table.contents(extension) : Bytes.EMPTY;
    }

    /**
     * The symbols of a section, less the null one; none for the number zero.
     *
     * @param indexOfSection for each section number its index in the model, negative if it has none
     */
    static List<Symbol> read(SectionTable table, int number, int[] indexOfSection) throws ElfFormatException {
        if (number == 0) {
            return List.of();
        }
        if (!table.is(table.row(number).link(), Section.STRTAB)) {
            throw table.fault(number, "is a symbol table with no string table");
        }
        SymbolReader reader = new SymbolReader(table, number, indexOfSection);
        Bytes entries = table.entries(number, Symbol.SIZE);
        List<Symbol> symbols = new ArrayList<>(entries.length() / Symbol.SIZE);
        for (int i = 1; i < entries.length() / Symbol.SIZE; i++) {
            symbols.add(reader.symbol(i, entries.slice(i * Symbol.SIZE, Symbol.SIZE)));
        }
        return symbols;
    }

    private Symbol symbol(int i, Bytes entry) throws ElfFormatException {
        Symbol.Type type = type(i, entry.u8(4) & 0xf);
        return new Symbol(
                table.string(table.row(number).link(), entry.i32(0), offsetOf(i)),
                binding(i, entry.u8(4) >> 4),
                type,
                VISIBILITIES[entry.u8(5) & 3],
                section(i, entry.u16(6), type),
                entry.i64(8),
                entry.i64(16));
    }

    private Symbol.Binding binding(int i, int code) throws ElfFormatException {
        for (Symbol.Binding binding : BINDINGS) {
            if (binding.code() == code) {
                return binding;
            }
        }
        throw fault(i, "has the unknown binding " + code);
    }

    private Symbol.Type type(int i, int code) throws ElfFormatException {
        for (Symbol.Type type : TYPES) {
            if (type.code() == code) {
                return type;
            }
        }
        throw fault(i, "has the unknown type " + code);
    }

    private int section(int i, int field, Symbol.Type type) throws ElfFormatException {
        return switch (field) {
            case 0 -> Symbol.UNDEFINED;
            case SectionHeader.ABSOLUTE -> Symbol.ABSOLUTE;
            case SectionHeader.COMMON -> Symbol.COMMON;
            case SectionHeader.LDS -> Symbol.LDS;
            case SectionHeader.ESCAPE ->
                index(i, largeNumbers.holds(4L * i, 4) ? largeNumbers.i32(4 * i) : field, type);
            default -> index(i, field, type);
        };
    }

    private int index(int i, int section, Symbol.Type type) throws ElfFormatException {
        if (!table.exists(section)) {
            throw fault(i, "is in section " + Integer.toUnsignedString(section) + ", which does not exist");
        }
        if (indexOfSection[section] >= 0) {
            return indexOfSection[section];
        }
        // Assemblers put a signature that is not otherwise defined in the group's own section.
        if (table.is(section, Section.GROUP)) {
            return Symbol.IN_GROUP;
        }
        if (type == Symbol.Type.SECTION) {
            return Symbol.ABSOLUTE;
        }
        throw fault(i, "is in section " + section + ", which holds neither code nor data");
    }

    private ElfFormatException fault(int i, String problem) {
        return new ElfFormatException(offsetOf(i), "symbol " + i + " " + problem);
    }

    private long offsetOf(int i) {
        return table.row(number).offset() + (long) i * Symbol.SIZE;
    }
}
