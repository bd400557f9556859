package org.gfxas.disassemble;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.Differences;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.elf.SectionHeader;
import org.gfxas.elf.Segment;
import org.junit.jupiter.api.Test;

/** Changes a code object a byte at a time. Whatever a loader would notice, {@code diff} must too. */
class DiffSensitivityTest {
    private static final Gfxas GFXAS =
            new Gfxas(Options.builder().processor("gfx900").build());
    private static final String SOURCE = """
            .gfxas_kernel k()
              s_endpgm
            .end_gfxas_kernel
            .data
            .globl v
            .type v,@object
            v: .quad v, 7
            .size v, 16
            """;
    private static final byte[] SOUND = GFXAS.link(Input.of("k.s", SOURCE)).bytes();

    /** In a program header. No loader reads it. */
    private static final int PHYSICAL_ADDRESS = 24;

    private static Differences diff(int offset, int bits) {
        byte[] changed = SOUND.clone();
        changed[offset] ^= (byte) bits;
        return GFXAS.diff(Input.of("a", SOUND), Input.of("b", changed));
    }

    private static List<Integer> unnoticed(long start, long count) {
        List<Integer> offsets = new ArrayList<>();
        for (int at = (int) start; at < start + count; at++) {
            Differences found = diff(at, 1);
            if (found.result().succeeded() && found.all().isEmpty()) {
                offsets.add(at);
            }
        }
        return offsets;
    }

    @Test
    void everyLoadedByteCounts() throws ElfFormatException {
        ElfFile file = ElfReader.read(Bytes.wrap(SOUND));
        long headers = Header.SIZE + (long) Segment.SIZE * file.segments().size();
        for (Segment segment : file.segments()) {
            if (segment.type() == Segment.LOAD) {
                long start = Math.max(headers, segment.offset());
                assertEquals(List.of(), unnoticed(start, segment.offset() + segment.fileSize() - start));
            }
        }
    }

    @Test
    void theHeadersCount() throws ElfFormatException {
        assertEquals(List.of(), unnoticed(0, Header.SECTION_TABLE_FIELD));
        List<Segment> segments = ElfReader.read(Bytes.wrap(SOUND)).segments();
        for (int i = 0; i < segments.size(); i++) {
            int row = Header.SIZE + i * Segment.SIZE;
            if (segments.get(i).type() == Segment.LOAD) {
                assertEquals(List.of(), unnoticed(row, PHYSICAL_ADDRESS));
                assertEquals(List.of(), unnoticed(row + PHYSICAL_ADDRESS + Long.BYTES, 3 * Long.BYTES));
            }
        }
    }

    @Test
    void aFileWithNoSymbolTableIsAnotherFile() {
        byte[] stripped = SOUND.clone();
        int rows = (int) Bytes.wrap(SOUND).i64(Header.SECTION_TABLE_FIELD);
        for (int type = rows + Integer.BYTES; type < SOUND.length; type += SectionHeader.SIZE) {
            stripped[type] = Bytes.wrap(SOUND).i32(type) == Section.SYMTAB ? 0 : SOUND[type];
        }
        Input sound = Input.of("a", SOUND);
        String missing = "there is no .symtab, where the runtime looks for kernels and variables";
        assertEquals(
                List.of("in the second file, " + missing),
                GFXAS.diff(sound, Input.of("b", stripped)).all().stream()
                        .map(Differences.Difference::summary)
                        .toList());
        Input bundle = Input.of("bundle", GFXAS.bundle(List.of(sound)).bytes());
        Result refusal = GFXAS.replace(bundle, Input.of("b", stripped)).result();
        assertTrue(refusal.diagnostics().get(0).message().startsWith(missing));
    }

    @Test
    void aHashTableThatLosesAKernelSaysSo() throws ElfFormatException {
        Section table = ElfReader.read(Bytes.wrap(SOUND)).section(".gnu.hash").orElseThrow();
        String summary =
                diff((int) (table.address() + table.size() - 1), 1).all().get(0).summary();
        assertTrue(summary.startsWith("in the second file, section '.gnu.hash' does not lead to '"), summary);
    }
}
