package org.gfxas.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Place;
import org.gfxas.Result;
import org.gfxas.text.Utf8;
import org.junit.jupiter.api.Test;

/** What can be shown with no preprocessor at hand. tools/builds/run compares the rest with clang. */
class PreprocessingTest {
    @Test
    void theMacrosFollowTheProcessorAndTheFlags() {
        Map<String, String> fiji = macrosOf("fiji");
        assertEquals("__ORDER_LITTLE_ENDIAN__", fiji.get("__BYTE_ORDER__"));
        assertEquals("", fiji.get("__USER_LABEL_PREFIX__"));
        assertFalse(fiji.containsKey("FP_FAST_FMAF"));
        assertEquals("1", macrosOf("gfx942").get("FP_FAST_FMAF"));
        List<String> options = new ClangMacros(fiji, List.of("-O2")).options();
        assertTrue(options.contains("-D__OPTIMIZE__=1"));
        assertFalse(options.contains("-D__NO_INLINE__=1"));
    }

    @Test
    void anyOfClangsWordsStartsThePreprocessor() {
        ClangMacros macros = new ClangMacros(macrosOf("gfx942"), List.of());
        for (String word : List.of("__INT64_C(1)", "__has_feature(x)", "_Pragma", "__DATE__", "__gfx1100__")) {
            assertTrue(macros.areMentioned(Utf8.encode(word + "\n"), Set.of()), word);
        }
        assertFalse(macros.areMentioned(Utf8.encode("__gfx_kernel: s_nop __own__\n"), Set.of()));
    }

    @Test
    void gccsOutputIsBroughtToClangs() {
        PreprocessedText text =
                new PreprocessedText(Utf8.encode("# 7 \"a.h\" 1\n.ascii \"\\\\ a\", \\ b\n#embed \"c\""));
        assertTrue(Utf8.decode(text.bytes()).contains(".ascii \"\\\\ a\", \\b\n"));
        assertEquals(new Place.InSource("a.h", 8, 1, "#embed \"c\""), text.unknownDirective());
    }

    @Test
    void theLibraryRefusesASourceThatNeedsAPreprocessor() {
        Gfxas gfxas = new Gfxas(Options.builder().processor("gfx942").build());
        for (String source : List.of("#ifdef DEBUG\ns_trap 2\n#endif\n", "s_nop 0 // C:\\\ns_nop 1\n")) {
            Result result = gfxas.assemble(Input.of("k.S", Utf8.encode(source)));
            assertFalse(result.succeeded());
            assertTrue(result.diagnostics().get(0).message().contains("needs a C preprocessor"));
        }
    }

    private static Map<String, String> macrosOf(String processor) {
        return Options.builder().processor(processor).build().preprocessorMacros();
    }
}
