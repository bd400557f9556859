package org.gfxas.text;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class PreprocessorUseTest {
    @Test
    void whatAPreprocessorWouldChangeNeedsOne() {
        for (String source : List.of(
                "s_add_u32 s0, \\\n s1, s2",
                "s_nop 0 // C:\\ \t\r\ns_nop 1",
                "#def\\\nine A",
                "/* a\n*/ #define A",
                "# /* a */ define A",
                "%:define A",
                "#import \"a.h\"",
                "#embed \"a.bin\"",
                "#line 7",
                "#pragma GCC error \"no\"",
                "s_nop 0 ; /*\ns_nop 1\n; */",
                "s_nop\f0",
                "#\u00a0define A")) {
            assertTrue(isNeeded(source), source);
        }
    }

    @Test
    void ordinaryAssemblyNeedsNone() {
        for (String source : List.of(
                "# a comment\n# line up the rows\n# else we wait\n# caf\u00e9",
                "#line 7 \"a.S\"",
                ".macro m a\r\nl\\@: s_nop \\a\r\n.endm",
                "/* a\n b */ s_nop 0 ; /* c */")) {
            assertFalse(isNeeded(source), source);
        }
    }

    private static boolean isNeeded(String source) {
        return PreprocessorUse.isNeeded(Encodings.normalize(Utf8.encode(source)));
    }
}
