package org.gfxas.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.assemble.Assembler;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.link.LinkOptions;
import org.gfxas.link.Linker;
import org.gfxas.text.Utf8;
import org.junit.jupiter.api.Test;

class AddedLdsTest {
    private static final String WITH_SIGNATURES = """
            .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
            .gfxas_kernel fixed()
              s_endpgm
            .end_gfxas_kernel
            .gfxas_kernel adds()
              .gfxas_dynamic_lds
              s_endpgm
            .end_gfxas_kernel
            .gfxas_kernel pointer(local int* tile)
              s_endpgm
            .end_gfxas_kernel
            """;

    private static final String PLAIN = """
            .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
            .globl plain
            .p2align 8
            plain: s_endpgm
            .rodata
            .p2align 6
            .amdhsa_kernel plain
              .amdhsa_next_free_vgpr 1
              .amdhsa_next_free_sgpr 1
            .end_amdhsa_kernel
            """;

    private static final Map<String, AddedLds> STATED =
            Map.of("fixed", AddedLds.NONE, "adds", AddedLds.SOME, "pointer", AddedLds.SOME);

    @Test
    void followsEachKernelThroughALink() {
        List<TracedFile> inputs = List.of(assemble(PLAIN), assemble(WITH_SIGNATURES));
        Map<String, AddedLds> expected = new HashMap<>(STATED);
        expected.put("plain", AddedLds.UNKNOWN);
        assertEquals(
                expected,
                answers(Linker.link(inputs, LinkOptions.DEFAULT, Reporter.NONE).orElseThrow()));
    }

    @Test
    void holdsInTheExpandedSource() {
        String expanded = new Gfxas(Options.builder().build())
                .preprocess(Input.of("k.s", WITH_SIGNATURES))
                .text();
        assertEquals(STATED, answers(assemble(expanded)));
    }

    @Test
    void aBinaryTellsOnlyByItsArguments() {
        assertEquals(
                Map.of("fixed", AddedLds.UNKNOWN, "adds", AddedLds.UNKNOWN, "pointer", AddedLds.SOME),
                answers(new TracedFile("k.o", assemble(WITH_SIGNATURES).file())));
    }

    private static TracedFile assemble(String source) {
        return Objects.requireNonNull(
                Assembler.assembleAlone(Utf8.encode(source), Reporter.NONE).object());
    }

    private static Map<String, AddedLds> answers(TracedFile file) {
        CodeObject object = CodeObject.read(file, Reporter.NONE);
        Map<String, AddedLds> answers = new HashMap<>();
        for (Kernel kernel : object.kernels()) {
            answers.put(kernel.name(), object.addedLds(kernel));
        }
        return answers;
    }
}
