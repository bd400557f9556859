package org.gfxas;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Work that is large enough for every helper thread gives the same result on one thread. */
class ThreadsTest {
    private static final String CODE = """
            .type f,@function
            f:
            .rept 300
            global_load_dword v1, v0, s[4:5]
            v_readfirstlane_b32 s4, v1
            .endr
            s_endpgm
            """;

    private static final String SIGNATURE = """
            .gfxas_kernel g(int n)
            s_endpgm
            .end_gfxas_kernel
            """;

    private static String kernel(String moreKeys) {
        return """
                .globl f
                .rodata
                .amdhsa_kernel f
                .amdhsa_next_free_vgpr 8
                .amdhsa_next_free_sgpr 8
                .amdhsa_accum_offset 8
                .end_amdhsa_kernel
                .amdgpu_metadata
                amdhsa.version: [1, 2]
                amdhsa.kernels:
                - {.name: f, .symbol: f.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 4, .wavefront_size: 64,
                   .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .sgpr_count: 14, .vgpr_count: 8,
                   .max_flat_workgroup_size: 64%s}
                .end_amdgpu_metadata
                """.formatted(moreKeys);
    }

    private static String block(String lastLines) {
        return ".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: []\nfiller:\n"
                + "  - some text of the author's own\n".repeat(8000) + lastLines + ".end_amdgpu_metadata\n";
    }

    static Stream<Arguments> sources() {
        String typed = block("typed: [y, 1.5, 0x10, '7']\n");
        return Stream.of(
                arguments("plain", CODE + typed, "[hazard]"),
                arguments("as Windows saves it", "\ufeff" + (CODE + typed).replace("\n", "\r\n"), "[missing-wait]"),
                arguments("another typing", ".amdhsa_code_object_version 3\n" + CODE + typed, "[hazard]"),
                arguments("skipped", CODE + typed + ".if 0\n" + block("bad: [\n") + ".endif\n", "[hazard]"),
                arguments("twice the same", CODE + typed + typed, "[hazard]"),
                arguments("after another", CODE + block("first: 1\n") + block("later: 2\n"), "[hazard]"),
                arguments("in a macro", ".macro m a\n" + block("v: \\a\n") + ".endm\nm 5\n" + CODE, "[hazard]"),
                arguments("a short block", CODE + "; filler\n".repeat(30_000) + kernel(""), "[hazard]"),
                arguments(
                        "a finding of the schema",
                        CODE + "; filler\n".repeat(30_000) + kernel(", .nane: x"),
                        "'.nane'"),
                arguments("an error of the schema", CODE + block("amdhsa.printf: 5\n"), "amdhsa.printf"),
                arguments("with a signature", CODE + SIGNATURE + typed, "[hazard]"),
                arguments("a warning", CODE + block("text: |\n  kept ; lost\n"), "starts a comment"),
                arguments("an error", CODE + block("filler: 1\n"), "is given twice"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sources")
    void changeNoResult(String title, String source, String expected) {
        Result alone = gfxas(1).assemble(Input.of("k.s", source));
        Result helped = gfxas(2).assemble(Input.of("k.s", source));
        assertTrue(messages(alone).toString().contains(expected), () -> title + ": " + messages(alone));
        assertEquals(messages(alone), messages(helped));
        assertEquals(!title.startsWith("an error"), alone.succeeded());
        if (alone.succeeded()) {
            assertArrayEquals(alone.bytes(), helped.bytes());
        }
    }

    @Test
    void theAnalysesOfOneKernelTellTheSameSideBySide() {
        Input source = Input.of("k.s", """
                .gfxas_kernel k(int* p)
                .amdhsa_group_segment_fixed_size 8192
                v_lshlrev_b32 v0, 2, v0
                .rept 200
                ds_write_b32 v0, v0
                ds_read_b32 v1, v0 offset:256
                v_readfirstlane_b32 s4, v1
                v_readlane_b32 s5, v9, s4
                global_store_dword v0, v1, s[4:5]
                .endr
                s_endpgm
                .end_gfxas_kernel
                """);
        List<String> alone = messages(gfxas(1).assemble(source));
        for (String check : List.of("[lds-race]", "[missing-wait]", "[hazard]", "[unset-register]")) {
            assertTrue(alone.toString().contains(check), () -> check + " in " + alone);
        }
        for (int round = 0; round < 20; round++) {
            assertEquals(alone, messages(gfxas(4).assemble(source)));
        }
    }

    /** The first input takes longest, so the others end before it. */
    private static List<Input> inputs(String lastLine) {
        List<Input> inputs = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            String source = """
                    .include "shared.inc"
                    .include "own%1$d.inc"
                    .print "%1$d"
                    .gfxas_repair %2$d
                    .type f%1$d,@function
                    f%1$d:
                    .rept %3$d
                    copy v2
                    .endr
                    early_use
                    s_endpgm
                    %4$s
                    """.formatted(i, i % 2, i == 0 ? 30_000 : 300, i % 7 == 0 ? lastLine : "");
            inputs.add(Input.of("k" + i + ".s", source));
        }
        return inputs;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                  | shared.inc:6:1: warning
            v_bad               | k7.s:12:1: error
            .globl same; same:  | k7.s:13:1: error
            """)
    void aLinkTellsOfItsInputsInTheirOrder(String lastLine, String expected) {
        List<Input> inputs = inputs(lastLine.replace("; ", "\n"));
        Result alone = gfxas(1).link(inputs);
        Result helped = gfxas(4).link(inputs);
        assertTrue(
                messages(alone).toString().contains(expected),
                () -> messages(alone).toString());
        assertEquals(messages(alone), messages(helped));
        assertEquals("0\n1\n2\n3\n4\n5\n6\n7\n", helped.printed());
        assertEquals(alone.includedFiles(), helped.includedFiles());
        assertEquals(lastLine.isEmpty(), helped.succeeded());
        if (helped.succeeded()) {
            assertArrayEquals(alone.bytes(), helped.bytes());
        }
    }

    @Test
    void aFaultThatInputsShareIsToldOnce() {
        List<Diagnostic> told = gfxas(4).link(inputs("")).diagnostics();
        assertEquals(1, told.size(), told::toString);
        assertEquals(
                List.of("k0.s", "k2.s", "k4.s", "k6.s"),
                told.get(0).notes().stream()
                        .map(note -> note.place().orElseThrow().file())
                        .filter(file -> file.startsWith("k"))
                        .toList());
    }

    @Test
    void aSharedFaultKeepsTheCallsOfLaterInputs() {
        Input first = Input.of("a.s", ".include \"shared.inc\"\nbad_copy\n");
        Input later = Input.of("b.s", ".include \"shared.inc\"\ncopy s0\nbad_copy\nbad_copy\n");
        List<Diagnostic> told = gfxas(2).link(List.of(first, later)).diagnostics();
        assertEquals(1, told.size(), told::toString);
        assertEquals(
                List.of("a.s:2:1", "b.s:2:1", "b.s:3:1", "b.s:4:1"),
                told.get(0).notes().stream()
                        .map(note -> note.place().orElseThrow().toString())
                        .filter(place -> place.contains(":") && !place.contains("shared.inc"))
                        .toList());
    }

    @Test
    void anOperationNeedsAThread() {
        assertThrows(IllegalArgumentException.class, () -> Options.builder().threads(0));
    }

    private static Gfxas gfxas(int threads) {
        String macros = """
                .macro copy to
                v_mov_b32 \\to, 0
                .endm
                .macro early_use
                global_load_dword v1, v0, s[4:5]
                v_mov_b32 v2, v1
                .endm
                .macro bad_copy
                copy s0
                .endm
                """;
        return new Gfxas(Options.builder()
                .processor("gfx942")
                .includeReader(file -> Optional.of(Input.of("", file.endsWith("shared.inc") ? macros : "")))
                .threads(threads)
                .build());
    }

    private static List<String> messages(Result result) {
        return result.diagnostics().stream().map(Diagnostic::toString).toList();
    }
}
