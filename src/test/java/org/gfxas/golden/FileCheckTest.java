package org.gfxas.golden;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code testdata/runner} cannot show: mistakes in a test itself must never pass. */
class FileCheckTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "RUN: echo a | not FileCheck %s",
                "RUN: echo a | not FileCheck %s\nCHECK-NEXT: a",
                "RUN: echo a | not FileCheck %s\nCHECK:",
                "RUN: echo a | not FileCheck %s\nCHECK: [[UNSET]]",
                "RUN: echo a | not FileCheck %s\nCHECK: {{a",
                "RUN: echo 1 | FileCheck %s\nCHECK: {{\\d}}",
                "RUN: not no-such-tool"
            })
    void refusesAMalformedTest(String text) {
        assertThrows(IllegalArgumentException.class, () -> run(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"no commands", "RUN: echo a | FileCheck %s\nCHECK: b", "RUN: not echo a | cat", "RUN: echo \\"})
    void failsATestThatDoesNotHold(String text) {
        assertThrows(AssertionError.class, () -> run(text));
    }

    @Test
    void recordsInPlaceWhenEachLineHasItsCheck() {
        List<String> lines = new ArrayList<>(List.of("s_nop 0 // CHECK: old", "s_nop 1 // CHECK: old"));
        Recorder.rewrite(lines, "CHECK", Recorder.patterns("\t.text\n\ta ; encoding: [1]\n\n\tb  ; encoding: [2]\n"));
        assertEquals(List.of("s_nop 0 // CHECK: a ; encoding: [1]", "s_nop 1 // CHECK: b ; encoding: [2]"), lines);
    }

    @Test
    void recordsABlockOtherwise() {
        List<String> lines = new ArrayList<>(List.of("// A: old", ".byte 1", "// AB: kept"));
        Recorder.rewrite(lines, "A", List.of("x", "[[y]]"));
        assertEquals(List.of(".byte 1", "// AB: kept", "", "// A: x", "// A-NEXT{LITERAL}: [[y]]"), lines);
    }

    private static void run(String text) throws IOException {
        try (ScratchFolder scratch = new ScratchFolder()) {
            new GoldenFile(Files.writeString(scratch.folder().resolve("case.test"), text)).run(Toolbox.standard());
        }
    }
}
