package org.gfxas.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.Header;
import org.gfxas.elf.Note;
import org.gfxas.elf.Section;

/** The bytes are metadata, in each place where it can stand: a block of YAML, the two notes and the 2016 stream. */
public final class MetadataFuzzer {
    private static final int GFX900 = 0x12c;
    private static final int V2_METADATA = 10;

    private MetadataFuzzer() {}

    public static void fuzzerTestOneInput(byte[] metadata) {
        Gfxas gfxas = Subject.assembler(0);
        if (!Subject.mayReadFiles(metadata)) {
            String block = new String(metadata, StandardCharsets.ISO_8859_1);
            String source = ".amdgpu_metadata\n" + block + "\n.end_amdgpu_metadata\n";
            Subject.verify(gfxas, gfxas.assemble(Input.of("fuzz.s", source.getBytes(StandardCharsets.ISO_8859_1))));
        }
        Bytes bytes = Bytes.wrap(metadata);
        check(gfxas, 4, notes(new Note(Note.AMDGPU, Note.AMDGPU_METADATA, bytes)));
        check(gfxas, 0, notes(new Note("AMD", V2_METADATA, bytes)));
        check(gfxas, 0, Section.of(".AMDGPU.runtime_metadata", Section.PROGBITS, 0, 1, bytes));
    }

    private static Section notes(Note note) {
        return Section.of(".note", Section.NOTE, Section.ALLOC, Note.ALIGNMENT, note.toBytes());
    }

    private static void check(Gfxas gfxas, int abiVersion, Section section) {
        Header header = Header.object(Header.OS_ABI_HSA, abiVersion, GFX900);
        byte[] object = ElfWriter.write(ElfFile.object(header, List.of(section), List.of()));
        Subject.verify(gfxas, gfxas.check(Input.of("fuzz.o", object)));
        gfxas.inspect(Input.of("fuzz.o", object));
        gfxas.inspectAsJson(Input.of("fuzz.o", object));
    }
}
