package org.gfxas.fuzz;

import org.gfxas.Gfxas;
import org.gfxas.Input;

/** The bytes are a source: the scanner, macros, directives, the encoder, the checks and the linker. */
public final class SourceFuzzer {
    private SourceFuzzer() {}

    public static void fuzzerTestOneInput(byte[] source) {
        if (!Subject.mayReadFiles(source)) {
            Gfxas gfxas = Subject.assembler(source.length);
            Input input = Input.of("fuzz.s", source);
            Subject.verify(gfxas, gfxas.assemble(input));
            Subject.verify(gfxas, gfxas.link(input));
        }
    }
}
