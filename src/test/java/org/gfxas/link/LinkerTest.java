package org.gfxas.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.fornwall.jelf.ElfHashTable;
import net.fornwall.jelf.ElfSymbol;
import net.fornwall.jelf.ElfSymbolTableSection;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.TracedFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the golden tests cannot show: look-ups through the hash tables, ids, and objects that no source gives. */
class LinkerTest {
    private static final Header GFX900 = Header.object(Header.OS_ABI_HSA, 4, 0x12c);

    private final List<Message> errors = new ArrayList<>();

    @Test
    void bothHashTablesFindEverySymbolOfAThousandObjects() {
        List<TracedFile> inputs = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            inputs.add(object(GFX900, code(256), "kernel" + i));
        }
        ElfFile linked = link(inputs, LinkOptions.DEFAULT);
        net.fornwall.jelf.ElfFile read = net.fornwall.jelf.ElfFile.from(ElfWriter.write(linked));
        ElfSymbolTableSection table = read.getDynamicSymbolTableSection();
        Bytes gnu = Bytes.wrap(read.firstSectionByName(".gnu.hash").getData());
        ElfHashTable systemV = read.firstSectionByType(ElfHashTable.class);
        for (int i = 0; i < inputs.size(); i++) {
            ElfSymbol found = lookUp(gnu, "kernel" + i, table).orElseThrow();
            assertEquals(linked.section(".text").orElseThrow().address() + 256L * i, found.st_value);
            assertEquals(found.st_value, systemV.lookupSymbol("kernel" + i, table).st_value);
        }
        assertFalse(lookUp(gnu, "absent", table).isPresent());
    }

    @ParameterizedTest
    @CsvSource({"fast, 8", "md5, 16", "sha1, 20", "tree, 20"})
    void aHashedIdFollowsTheContents(String style, int size) throws ElfFormatException {
        assertEquals(size, id(style, "one").length());
        assertEquals(id(style, "one"), id(style, "one"));
        assertNotEquals(id(style, "one"), id(style, "two"));
    }

    @Test
    void theSha1IdIsTheHashOfTheFileWithABlankId() throws ElfFormatException, NoSuchAlgorithmException {
        byte[] blank = ElfWriter.write(withId("0x" + "00".repeat(20), "k"));
        assertEquals(Bytes.wrap(MessageDigest.getInstance("SHA-1").digest(blank)), id("sha1", "k"));
    }

    @Test
    void aUuidIsNewEachTime() throws ElfFormatException {
        assertNotEquals(id("uuid", "k"), id("uuid", "k"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0x", "0xfg", "sha256"})
    void refusesUnknownIdStyles(String style) {
        assertFalse(BuildId.parse(style).isPresent());
    }

    @ParameterizedTest
    @CsvSource({"30, 128 MiB of padding", "62, 48 bits"})
    void refusesAlignmentsThatWouldBlowUpTheImage(int power, String problem) {
        assertRefused(problem, object(GFX900, code(4), "a"), object(GFX900, code(1L << power), "b"));
    }

    @Test
    void refusesMoreSectionsThanElfCanNumber() {
        List<Section> sections = new ArrayList<>();
        for (int i = 0; i < 40_000; i++) {
            sections.add(Section.of("s" + i, Section.NOTE, Section.ALLOC, 4, Bytes.EMPTY));
        }
        assertRefused("the limit is 32000", new TracedFile("a.o", ElfFile.object(GFX900, sections, List.of())));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, not an HSA object", "65, 0, PAL and Mesa", "64, 9, ABI version 9"})
    void refusesOtherAbis(int osAbi, int abiVersion, String problem) {
        assertRefused(problem, object(Header.object(osAbi, abiVersion, 0x2c), code(4), "k"));
    }

    @Test
    void tellsGenericVersionsApart() {
        TracedFile first = object(Header.object(Header.OS_ABI_HSA, 4, 0x1000054), code(4), "a");
        TracedFile second = object(Header.object(Header.OS_ABI_HSA, 4, 0x2000054), code(4), "b");
        assertRefused("gfx11-generic (e_flags 0x2000054) with a.o", first, second);
    }

    @Test
    void refusesCompressedSections() {
        Section packed = Section.of(".debug_info", Section.PROGBITS, Section.COMPRESSED, 1, Bytes.EMPTY);
        assertRefused("without -gz", object(GFX900, packed, "k"));
    }

    /** Finds a name as a loader does: through the Bloom filter, a bucket and its chain. */
    private static Optional<ElfSymbol> lookUp(Bytes gnu, String name, ElfSymbolTableSection table) {
        long hash = Integer.toUnsignedLong(name.chars().reduce(5381, (sum, next) -> sum * 33 + next));
        long word = gnu.i64(16 + 8 * (int) (hash / 64 % gnu.u32(8)));
        int buckets = 16 + 8 * gnu.i32(8);
        int number = gnu.i32(buckets + 4 * (int) (hash % gnu.u32(0)));
        boolean more = number != 0 && (word >> hash & word >> (hash >> gnu.i32(12)) & 1) != 0;
        while (more) {
            long link = gnu.u32(buckets + 4 * (gnu.i32(0) + number - gnu.i32(4)));
            if ((link | 1) == (hash | 1) && table.symbols[number].getName().equals(name)) {
                return Optional.of(table.symbols[number]);
            }
            more = link % 2 == 0;
            number++;
        }
        return Optional.empty();
    }

    private static Section code(long alignment) {
        return Section.of(
                ".text", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, alignment, Bytes.wrap(new byte[4]));
    }

    private static TracedFile object(Header header, Section section, String name) {
        Symbol symbol = new Symbol(name, Symbol.Binding.GLOBAL, Symbol.Type.FUNC, Symbol.Visibility.DEFAULT, 0, 0, 4);
        return new TracedFile(name + ".o", ElfFile.object(header, List.of(section), List.of(symbol)));
    }

    private ElfFile link(List<TracedFile> inputs, LinkOptions options) {
        return Linker.link(inputs, options, errors::add)
                .orElseThrow(() -> new AssertionError(errors))
                .file();
    }

    private ElfFile withId(String style, String symbol) {
        LinkOptions options =
                LinkOptions.DEFAULT.withBuildId(BuildId.parse(style).orElseThrow());
        return link(List.of(object(GFX900, code(4), symbol)), options);
    }

    private Bytes id(String style, String symbol) throws ElfFormatException {
        return withId(style, symbol).notes().get(0).description();
    }

    private void assertRefused(String problem, TracedFile... inputs) {
        assertFalse(
                Linker.link(List.of(inputs), LinkOptions.DEFAULT, errors::add).isPresent());
        assertEquals(1, errors.size());
        assertTrue(errors.get(0).text().contains(problem), errors.get(0).text());
    }
}
