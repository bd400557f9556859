package org.gfxas.elf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sample's sections are 1 the group, 2 the code, 3 its relocations and 4 the symbols. */
class ElfReaderTest {
    private final ByteBuffer image = writable(ElfWriterTest.sample());

    @ParameterizedTest
    @CsvSource({
        "0, 0, not an ELF file",
        "4, 1, R600",
        "5, 2, not little-endian",
        "16, 4, neither an object nor a code object",
        "18, 62, ELF machine 62",
        "58, 40, a section header is not 64 bytes",
        "62, 2, not the table of section names"
    })
    void namesTheFaultyHeaderField(int offset, int value, String problem) {
        image.put(offset, (byte) value);
        assertRefused(offset, problem);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0, 1000000, a name runs past",
        "2, 32, 2147483647, section 2 runs past the end",
        "2, 48, 3, not a power of two",
        "2, 40, 99, linked to a section that does not exist",
        "1, 44, 9, no signature",
        "3, 44, 4, for no section of code or data",
        "3, 32, 23, whole entries",
        "4, 40, 2, no string table"
    })
    void namesTheFaultySection(int number, int field, int value, String problem) {
        image.putInt(row(number) + field, value);
        assertRefused(row(number), problem);
    }

    @ParameterizedTest
    @CsvSource({
        "3, 0, 0, 5, lies outside section 2",
        "3, 0, 8, 12, unknown type 12",
        "3, 0, 12, 3, names symbol 3",
        "4, 24, 4, 112, unknown binding 7",
        "4, 24, 6, 77, is in section 77"
    })
    void namesTheFaultyEntry(int number, int entry, int field, int value, String problem) {
        image.put(contents(number) + entry + field, (byte) value);
        assertRefused(contents(number) + entry, problem);
    }

    @Test
    void refusesSectionsThatClaimTheSameBytes() {
        image.putLong(row(2) + 24, 0).putLong(row(2) + 32, image.capacity());
        assertRefused(row(2), "overlaps");
    }

    @Test
    void takesAddendsFromTheSectionWhenRelocationsHaveNone() throws ElfFormatException {
        image.putInt(row(3) + 4, Section.REL).putLong(row(3) + 32, 16);
        Section text = ElfReader.read(Bytes.wrap(image.array())).sections().get(0);
        assertEquals(0x08070605, text.relocations().get(0).addend());
    }

    @Test
    void boundsTheMemoryThatSharedNamesTake() {
        List<Section> sections = new ArrayList<>();
        String name = "n".repeat(100_000);
        for (int i = 0; i < 1000; i++) {
            sections.add(Section.of(name, Section.PROGBITS, 0, 1, Bytes.EMPTY));
        }
        ElfFile file = ElfFile.object(ElfWriterTest.sample().header(), sections, List.of());
        Bytes bytes = Bytes.wrap(ElfWriter.write(file));
        String message = assertThrows(ElfFormatException.class, () -> ElfReader.read(bytes))
                .getMessage();
        assertTrue(message.contains("the names add up"), message);
    }

    @Test
    void refusesANoteThatRunsPastItsSection() {
        Bytes whole = new Note(Note.AMDGPU, Note.AMDGPU_METADATA, Bytes.wrap(new byte[8])).toBytes();
        Bytes cut = new ByteSink().bytes(whole).bytes(whole.slice(0, 24)).toBytes();
        ElfFormatException refusal = assertThrows(
                ElfFormatException.class, () -> NoteReader.read(Section.of(".note", Section.NOTE, 0, 4, cut)));
        assertEquals(whole.length(), offsetIn(refusal));
    }

    /** The offset that a message shows. */
    static long offsetIn(ElfFormatException refusal) {
        return Long.parseUnsignedLong(refusal.getMessage().replaceAll("(?s).*\\(at offset 0x(.*)\\)", "$1"), 16);
    }

    private static ByteBuffer writable(ElfFile file) {
        return ByteBuffer.wrap(ElfWriter.write(file)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int row(int number) {
        return (int) image.getLong(40) + 64 * number;
    }

    private int contents(int number) {
        return (int) image.getLong(row(number) + 24);
    }

    private void assertRefused(int offset, String problem) {
        ElfFormatException refusal =
                assertThrows(ElfFormatException.class, () -> ElfReader.read(Bytes.wrap(image.array())));
        assertTrue(refusal.getMessage().contains(problem), refusal.getMessage());
        assertEquals(offset, offsetIn(refusal));
    }
}
