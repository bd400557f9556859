package org.gfxas.elf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;

class ElfPropertiesTest {
    @Provide
    Arbitrary<ElfFile> objects() {
        return ObjectGenerator.objects();
    }

    @Property(seed = "1", tries = 500)
    void readingUndoesWriting(@ForAll("objects") ElfFile file) throws ElfFormatException {
        assertEquals(file, ElfReader.read(Bytes.wrap(ElfWriter.write(file))));
    }

    @Property(seed = "2", tries = 10)
    void everyTruncationIsRefused(@ForAll("objects") ElfFile file) {
        byte[] bytes = ElfWriter.write(file);
        for (int length = 0; length < bytes.length; length++) {
            Bytes cut = Bytes.wrap(bytes, 0, length);
            assertThrows(ElfFormatException.class, () -> ElfReader.read(cut));
        }
    }

    @Property(seed = "3", tries = 5000)
    void damageIsRefusedOrLeavesEveryIndexInRange(@ForAll("objects") ElfFile file, @ForAll long seed) {
        Bytes damaged = ObjectGenerator.damage(ElfWriter.write(file), seed);
        try {
            assertIndicesInRange(ElfReader.read(damaged));
        } catch (ElfFormatException refusal) {
            long offset = ElfReaderTest.offsetIn(refusal);
            assertTrue(offset >= 0 && offset <= damaged.length(), refusal.getMessage());
        }
    }

    @Property(seed = "4", tries = 200)
    void notesSurviveBeingLaidEndToEnd(
            @ForAll @AlphaChars @StringLength(max = 9) String owner, @ForAll int type, @ForAll byte[] description)
            throws ElfFormatException {
        Note note = new Note(owner, type, Bytes.wrap(description));
        Bytes twice = new ByteSink().bytes(note.toBytes()).bytes(note.toBytes()).toBytes();
        assertEquals(List.of(note, note), notesIn(twice, 4));
    }

    @Property(seed = "5", tries = 200)
    void notesSurviveBeingPaddedToEight(
            @ForAll @AlphaChars @StringLength(max = 9) String owner, @ForAll int type, @ForAll byte[] description)
            throws ElfFormatException {
        ByteSink twice = new ByteSink();
        for (int i = 0; i < 2; i++) {
            twice.u32(owner.length() + 1L).u32(description.length).u32(type);
            twice.string(owner).align(8).bytes(Bytes.wrap(description)).align(8);
        }
        Note note = new Note(owner, type, Bytes.wrap(description));
        assertEquals(List.of(note, note), notesIn(twice.toBytes(), 8));
    }

    private static List<Note> notesIn(Bytes contents, int alignment) throws ElfFormatException {
        return NoteReader.read(Section.of(".note", Section.NOTE, 0, alignment, contents)).stream()
                .map(NoteReader.Placed::note)
                .toList();
    }

    private static void assertIndicesInRange(ElfFile file) {
        for (Symbol symbol : file.symbols()) {
            assertTrue(symbol.section() < file.sections().size());
        }
        for (Section section : file.sections()) {
            assertTrue(section.link() < file.sections().size());
            for (Relocation relocation : section.relocations()) {
                assertTrue(relocation.symbol() < file.symbols().size());
                int width = relocation.type().width();
                assertTrue(width == 0 || section.contents().holds(relocation.offset(), width));
            }
        }
    }
}
