package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An object or a code object.
 *
 * @param symbols those of {@code .symtab}, in any order; the writer moves local symbols to the front
 * @param segments empty for an object
 * @param dynamic what the contents of {@code .dynsym} and {@code .rela.dyn} say; empty for an object
 */
public record ElfFile(
        Header header, List<Section> sections, List<Symbol> symbols, List<Segment> segments, DynamicTables dynamic) {
    public ElfFile {
        sections = List.copyOf(sections);
        symbols = List.copyOf(symbols);
        segments = List.copyOf(segments);
    }

    /** A file with nothing for a loader, as an assembler makes it. */
    public static ElfFile object(Header header, List<Section> sections, List<Symbol> symbols) {
        return new ElfFile(header, sections, symbols, List.of(), DynamicTables.NONE);
    }

    /** The first section of that name. */
    public Optional<Section> section(String name) {
        for (Section section : sections) {
            if (section.name().equals(name)) {
                return Optional.of(section);
            }
        }
        return Optional.empty();
    }

    /** The full symbol table, or the dynamic one if the file was stripped. */
    public List<Symbol> knownSymbols() {
        return symbols.isEmpty() ? dynamic.symbols() : symbols;
    }

    /** The notes of all note sections, in order. */
    public List<Note> notes() throws ElfFormatException {
        List<Note> notes = new ArrayList<>();
        for (Section section : sections) {
            if (section.type() == Section.NOTE) {
                for (NoteReader.Placed placed : NoteReader.read(section)) {
                    notes.add(placed.note());
                }
            }
        }
        return notes;
    }
}
