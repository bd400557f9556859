package org.gfxas.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.gfxas.Contents;
import org.gfxas.DeviceCode;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Replacement;
import org.gfxas.container.Samples;

/** The bytes are a bundle, a kpack, a host file or an archive: their readers, and replacing a code object in them. */
public final class ContainerFuzzer {
    private static final Gfxas GFXAS = new Gfxas(Options.builder().build());
    private static final byte[] FRESH = Samples.codeObject("gfx900", "k", "s_nop 3");

    private ContainerFuzzer() {}

    public static void fuzzerTestOneInput(byte[] file) {
        Input input = Input.of("fuzz.so", file);
        Contents contents = GFXAS.contents(input);
        Subject.verifyOutcome(contents.result());
        for (DeviceCode code : contents.codeObjects()) {
            if (code.fileStem().contains("/") || code.fileStem().startsWith(".")) {
                throw new AssertionError("an unsafe name: " + code.fileStem());
            }
            Subject.verifyOutcome(GFXAS.inspectAsJson(code.input()));
        }
        Replacement replacement = GFXAS.replace(input, Input.of("new", FRESH));
        Subject.verifyOutcome(replacement.result());
        if (replacement.result().succeeded()) {
            verifyReplaced(input, replacement);
        }
    }

    private static void verifyReplaced(Input original, Replacement replacement) {
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            replacement.writeTo(out);
            Input patched = Input.of("patched", out.toByteArray());
            Subject.verifyOutcome(GFXAS.diff(original, patched).result());
            for (DeviceCode code : GFXAS.contents(patched).codeObjects()) {
                if (Arrays.equals(code.bytes(), FRESH)) {
                    return;
                }
            }
            throw new AssertionError("the patched file lacks the new code object");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
