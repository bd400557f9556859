package org.gfxas;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Sources that are large enough for every helper thread give the same result without them. */
class HelperThreadsTest {
    private static final String CODE = """
            .type f,@function
            f:
            .rept 300
            global_load_dword v1, v0, s[4:5]
            v_readfirstlane_b32 s4, v1
            .endr
            s_endpgm
            """;

    private static String block(String lastLines) {
        return ".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: []\nfiller:\n"
                + "  - some text of the author's own\n".repeat(3000) + lastLines + ".end_amdgpu_metadata\n";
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
                arguments("a warning", CODE + block("text: |\n  kept ; lost\n"), "starts a comment"),
                arguments("an error", CODE + block("filler: 1\n"), "is given twice"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sources")
    void changeNoResult(String title, String source, String expected) {
        Result alone = assemble(source, false);
        Result helped = assemble(source, true);
        assertTrue(messages(alone).toString().contains(expected), () -> title + ": " + messages(alone));
        assertEquals(messages(alone), messages(helped));
        assertEquals(!title.equals("an error"), alone.succeeded());
        if (alone.succeeded()) {
            assertArrayEquals(alone.bytes(), helped.bytes());
        }
    }

    private static Result assemble(String source, boolean helperThreads) {
        Options options = Options.builder()
                .processor("gfx942")
                .helperThreads(helperThreads)
                .build();
        return new Gfxas(options).assemble(Input.of("k.s", source));
    }

    private static List<String> messages(Result result) {
        return result.diagnostics().stream().map(Diagnostic::toString).toList();
    }
}
