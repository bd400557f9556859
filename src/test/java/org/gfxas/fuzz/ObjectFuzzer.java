package org.gfxas.fuzz;

import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Input;

/** The bytes are an ELF file: the reader, the checks, the disassembler, and the linker, with the file once and twice. */
public final class ObjectFuzzer {
    private ObjectFuzzer() {}

    public static void fuzzerTestOneInput(byte[] file) {
        Input input = Input.of("fuzz.o", file);
        if (input.isBinary()) {
            Gfxas gfxas = Subject.assembler(0);
            Subject.verify(gfxas, gfxas.check(input));
            Subject.verifyOutcome(gfxas.disassemble(input));
            Subject.verify(gfxas, gfxas.link(input));
            Subject.verify(gfxas, gfxas.link(List.of(input, input)));
        }
    }
}
