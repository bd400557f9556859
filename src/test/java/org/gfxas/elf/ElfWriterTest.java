package org.gfxas.elf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import net.fornwall.jelf.ElfRelocationAddendSection;
import net.fornwall.jelf.ElfSection;
import net.fornwall.jelf.ElfSymbolTableSection;
import org.gfxas.elf.Symbol.Binding;
import org.gfxas.elf.Symbol.Type;
import org.gfxas.elf.Symbol.Visibility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads what was written with jelf, which shares no code with the writer. */
class ElfWriterTest {
    private static final Header HEADER = Header.object(Header.OS_ABI_HSA, 4, 0x54c);
    private static final byte[] CODE = {1, 2, 3, 4, 5, 6, 7, 8};

    private final net.fornwall.jelf.ElfFile written = net.fornwall.jelf.ElfFile.from(ElfWriter.write(sample()));

    /** A global symbol is listed before a local one, and both the group and the relocation name it. */
    static ElfFile sample() {
        Section text = Section.of(".text.f", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, 256, Bytes.wrap(CODE))
                .withRelocations(List.of(new Relocation(4, RelocationType.REL32_LO, 0, -12)));
        Symbol global = new Symbol("f", Binding.WEAK, Type.FUNC, Visibility.PROTECTED, 0, 0, 8);
        Symbol local = new Symbol("inner", Binding.LOCAL, Type.NOTYPE, Visibility.DEFAULT, 0, 4, 0);
        return ElfFile.object(HEADER, List.of(ObjectGenerator.inGroup(text, 0)), List.of(global, local));
    }

    @Test
    void writesTheHeader() {
        assertEquals(1, written.e_type);
        assertEquals(224, written.e_machine);
        assertEquals(64, written.ei_osabi);
        assertEquals(4, written.es_abiversion);
        assertEquals(0x54c, written.e_flags);
    }

    @Test
    void alignsContents() {
        ElfSection text = written.firstSectionByName(".text.f");
        assertArrayEquals(CODE, text.getData());
        assertEquals(0, text.header.sh_offset % 256);
        assertEquals(0x206, text.header.sh_flags);
    }

    @Test
    void movesLocalSymbolsFirstAndRenumbersTheirUsers() {
        ElfSymbolTableSection table = written.getSymbolTableSection();
        assertEquals("inner", table.symbols[1].getName());
        assertEquals("f", table.symbols[2].getName());
        assertEquals(2, table.header.sh_info);
        var relocation = ((ElfRelocationAddendSection) written.firstSectionByName(".rela.text.f")).relocations[0];
        assertEquals(2L << 32 | 10, relocation.r_info);
        assertEquals(-12, relocation.r_addend);
    }

    @Test
    void putsAGroupBeforeItsMembersAndTheirRelocations() {
        ElfSection group = written.getSection(1);
        assertEquals(2, group.header.sh_info);
        assertArrayEquals(new byte[] {1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0}, group.getData());
    }

    @Test
    void doesNotPadTheFileToAHugeAlignment() {
        Section section = Section.of("far", Section.PROGBITS, 0, 1L << 40, Bytes.wrap(CODE));
        assertTrue(ElfWriter.write(ElfFile.object(HEADER, List.of(section), List.of())).length < 8192);
    }

    @ParameterizedTest
    @ValueSource(ints = {65_275, 65_276, 65_277, 65_279, 65_280, 70_000})
    void numbersMoreSectionsThanSixteenBitsHold(int count) throws ElfFormatException {
        List<Section> sections = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            sections.add(Section.of("s" + i, Section.PROGBITS, 0, 1, Bytes.EMPTY));
        }
        Symbol last = new Symbol("last", Binding.GLOBAL, Type.OBJECT, Visibility.DEFAULT, count - 1, 0, 0);
        ElfFile file = ElfFile.object(HEADER, sections, List.of(last));
        assertEquals(file, ElfReader.read(Bytes.wrap(ElfWriter.write(file))));
    }
}
