package org.gfxas.fuzz;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.gfxas.elf.ElfFormatException;
import org.junit.jupiter.api.Test;

/** The fuzzers find nothing in the inputs that they start from. */
class SeedsTest {
    @Test
    void sources() throws IOException, ElfFormatException {
        run("source", SourceFuzzer::fuzzerTestOneInput);
    }

    @Test
    void objects() throws IOException, ElfFormatException {
        run("object", ObjectFuzzer::fuzzerTestOneInput);
    }

    @Test
    void metadata() throws IOException, ElfFormatException {
        run("metadata", MetadataFuzzer::fuzzerTestOneInput);
    }

    @Test
    void containers() throws IOException, ElfFormatException {
        run("container", ContainerFuzzer::fuzzerTestOneInput);
    }

    private static void run(String kind, Consumer<byte[]> fuzzer) throws IOException, ElfFormatException {
        List<byte[]> seeds = Seeds.of(kind);
        assertFalse(seeds.isEmpty());
        seeds.forEach(fuzzer);
    }
}
