package org.gfxas.assemble;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void endlessRecursionGivesOneErrorWithAShortChain() {
        Trial trial = assertStops(Limit.MACRO_DEPTH, 2, ".macro m\nm\nm\n.endm\nm");
        assertEquals(1, trial.messages().size());
        assertEquals(
                16, trial.sources().chain(trial.messages().get(0).position()).size());
        assertStops(Limit.INCLUDE_DEPTH, 1, ".include \"self.s\"\n.include \"self.s\"");
    }

    @Test
    void recursionMayReachTheLimit() {
        String source = "n = 0\n.macro m\nn = n + 1\n.if n < 1000\nm\n.endif\n.endm\nm\n.short n";
        assertEquals("e803", Trial.of(source).text().toString());
    }

    @Test
    void aSourceMayReachALimitAndNotPassIt() {
        assertExact(Limit.EXPRESSION_DEPTH, n -> ".long " + "(".repeat(n) + "x" + ")".repeat(n));
        assertExact(Limit.EXPRESSION_DEPTH, n -> ".long " + "max(".repeat(n) + "1" + ")".repeat(n));
        assertExact(Limit.SYMBOL_DEPTH, n -> ".long x" + "+1".repeat(n - 1));
        assertExact(Limit.TOKENS, n -> ".ifb" + ",".repeat(n - 1) + "\n.endif");
        assertExact(Limit.CONDITION_DEPTH, n -> ".if 1\n".repeat(n) + ".endif\n".repeat(n));
        assertExact(Limit.SAVED_SECTIONS, n -> ".pushsection .data\n".repeat(n));
        assertExact(Limit.SECTIONS, n -> ".rept " + (n - 1) + "\n.section s\\+\n.endr");
        assertExact(Limit.MACRO_DEPTH, n -> ".rept 1\n".repeat(n) + ".endr\n".repeat(n));
        assertExact(
                Limit.PARAMETERS,
                n -> IntStream.range(0, n)
                        .mapToObj(i -> " p" + i)
                        .collect(Collectors.joining("", ".macro m", "\n.endm")));
    }

    @Test
    void onlyTheMacrosBeingExpandedCountTogether() {
        String longMacro = ".macro long\n;" + "x".repeat(60 << 20) + "\n.endm\n";
        assertEquals(
                List.of(), Trial.of(longMacro + "long\n.rept 1\nlong\n.endr").messages());
    }

    @Test
    void growthIsRefusedBeforeItHappens() {
        assertStops(Limit.EXPANDED_TEXT, 1, ".rept 1 << 40\n.endr");
        assertStops(Limit.EXPANSION_BUFFERS, 2, ".macro m a\nm \\a\\a\\a\\a\n.endm\nm x");
        assertStops(Limit.CONTENTS, 1, ".fill 1 << 62, 8, 0");
        assertStops(Limit.CONTENTS, 2, ".rept 100\n.zero 1 << 27\n.endr");
        assertStops(Limit.CONTENTS, 1, ".skip later\nlater = 1 << 62");
        assertStops(Limit.CONTENTS, 1, ".org 1 << 50");
        assertStops(Limit.ZERO_FILLED, 2, ".bss\n.zero 1 << 41");
        assertStops(Limit.SECTIONS, 2, ".rept 40000\n.section s\\+\n.endr");
    }

    @Test
    void whatALoopPilesUpIsNamedInTheError() {
        assertStops(Limit.CONDITION_DEPTH, 2, ".rept 200000\n.if 1\n.endr");
        assertStops(Limit.SAVED_SECTIONS, 2, ".rept 200000\n.pushsection .data\n.endr");
        assertStops(Limit.DEBUG_FILES, 2, ".rept 200000\n.file 1\\+ \"a.c\"\n.endr");
        assertStops(Limit.BLOCK_TOKENS, 3, ".amdhsa_kernel k\n.rept 400000\n.amdhsa_ieee_mode 1\n.endr");
        assertStops(Limit.RECORDS, 3, ".addrsig\n.rept 5000000\n.addrsig_sym f\n.endr");
    }

    @Test
    void valuesThatNeverSettleAreErrors() {
        assertStops(Limit.LAYOUT_PASSES, 1, "a: .skip b - a + 1\nb:");
        assertStops(Limit.SYMBOL_DEPTH, 3, "x = y\n.rept 5000\nx = x + x\n.endr");
        assertStops(Limit.SYMBOL_DEPTH, 1, ".long x" + "+1".repeat(100_000));
    }

    @Test
    void sharedSubexpressionsAreComputedOnce() {
        String doublings = IntStream.range(0, 200)
                .mapToObj(i -> "x" + (i + 1) + " = max(x" + i + ", x" + i + ") + 1\n")
                .collect(Collectors.joining());
        assertEquals("c9", Trial.of(doublings + ".byte x200\nx0 = 1").text().toString());
    }

    @Test
    void aLoopReportsEachMessageOnceAndWarningsNeverStopIt() {
        Result result = new Gfxas(Options.builder().processor("gfx900").build())
                .machineCode(List.of(Input.of("k.s", ".rept 200000\n.warning \"w\"\n.endr\n.byte 1")));
        assertEquals(1, result.diagnostics().size());
        assertEquals(1, result.bytes().length);
        assertStops(Limit.MESSAGES, 2, ".rept 200000\n.err\n.endr");
    }

    private static void assertExact(Limit limit, IntFunction<String> source) {
        assertEquals(List.of(), Trial.of(source.apply((int) limit.most())).messages());
        Message first =
                Trial.of(source.apply((int) limit.most() + 1)).messages().get(0);
        assertEquals(limit.message(first.position()), first);
    }

    private static Trial assertStops(Limit limit, int line, String source) {
        Trial trial = Trial.of(source);
        assertTrue(trial.result().object() == null
                || trial.result().object().origins().damage().exists());
        Message last = trial.messages().get(trial.messages().size() - 1);
        assertEquals(limit.message(last.position()), last);
        assertTrue(last.text().contains("limit"));
        assertEquals(line, trial.sources().line(last.position()));
        return trial;
    }
}
