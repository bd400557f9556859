package org.gfxas.isa;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.isa.table.TableVariants;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class EffectsTest {
    private record Example(String processor, String line, byte[] code, List<String> mnemonics, String expected) {
        String effectsIn(InstructionSet set) {
            return EffectText.of(decode(set, code), set);
        }

        @Override
        public String toString() {
            return processor + ": " + line;
        }
    }

    private static final List<Example> EXAMPLES = new ArrayList<>();

    private final TableVariants table = new TableVariants();

    @BeforeAll
    static void readExamples() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/org/gfxas/isa/effects.txt"));
        String processor = "";
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.startsWith("[")) {
                processor = line.substring(1, line.length() - 1);
            } else if (line.matches("[a-z].*")) {
                EXAMPLES.add(example(processor, line, lines.get(i + 1).strip()));
            }
        }
    }

    @ParameterizedTest
    @FieldSource("EXAMPLES")
    void aLineDoesWhatStandsUnderIt(Example example) {
        assertEquals(example.expected, example.effectsIn(InstructionSet.of(example.processor)));
    }

    @Test
    void withoutAnyOneRowSomeLineFails() {
        assertEquals(
                List.of(),
                table.rows().stream().filter(row -> !isExercised(row)).toList());
    }

    @Test
    void everyPatternFitsAnInstruction() {
        List<String> mnemonics = table.mnemonics();
        List<String> idle = table.rows().stream()
                .flatMap(row -> row.subList(0, row.indexOf(":")).stream())
                .map(pattern -> pattern.replaceFirst("^-", ""))
                .filter(pattern -> TableVariants.fitting(List.of(pattern, ":"), mnemonics)
                        .findAny()
                        .isEmpty())
                .toList();
        assertEquals(List.of(), idle);
    }

    @ParameterizedTest
    @CsvSource({
        "gfx600, vmcnt:4 lgkmcnt:4 expcnt:3",
        "gfx942, vmcnt:6 lgkmcnt:4 expcnt:3",
        "gfx1030, vmcnt:6 vscnt:6 lgkmcnt:6 expcnt:3",
        "gfx1200, loadcnt:6 dscnt:6 expcnt:3 storecnt:6 samplecnt:6 bvhcnt:3 kmcnt:5",
        "gfx1250, loadcnt:6 dscnt:6 storecnt:6 kmcnt:5 xcnt:6 asynccnt:6 tensorcnt:6"
    })
    void aSetHasItsCounters(String processor, String widths) {
        InstructionSet set = InstructionSet.of(processor);
        assertEquals(
                widths,
                Arrays.stream(Counter.values())
                        .filter(counter -> counter.compareTo(Counter.VA_VDST) < 0
                                && set.waits().limit(counter) > 0)
                        .map(counter -> counter.text() + ":"
                                + Integer.bitCount(set.waits().limit(counter)))
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource({"v_cmp_eq_u32, false, true", "v_cndmask_b32, true, false"})
    void aShorthandUsesTheVccThatItLeavesOut(String mnemonic, boolean reads, boolean writes) {
        long effects = InstructionSet.of("gfx900").forms(mnemonic).stream()
                .filter(form -> form.is(Trait.SHORTHAND))
                .findFirst()
                .orElseThrow()
                .effects();
        assertEquals(reads, (Effects.reads(effects) & Implicit.VCC.bit()) != 0);
        assertEquals(writes, (Effects.writes(effects) & Implicit.VCC.bit()) != 0);
    }

    private boolean isExercised(List<String> row) {
        return EXAMPLES.stream()
                .filter(example ->
                        TableVariants.fitting(row, example.mnemonics).findAny().isPresent())
                .collect(Collectors.groupingBy(Example::processor))
                .values()
                .stream()
                .anyMatch(examples -> someFailWithout(row, examples));
    }

    private boolean someFailWithout(List<String> row, List<Example> examples) {
        String processor = examples.get(0).processor;
        List<String> mnemonics =
                examples.stream().flatMap(example -> example.mnemonics.stream()).toList();
        InstructionSet set = new InstructionSet(processor, new Image(table.imageWithout(row, processor, mnemonics)));
        return examples.stream().anyMatch(example -> !example.effectsIn(set).equals(example.expected));
    }

    private static Example example(String processor, String line, String expected) {
        Gfxas gfxas = new Gfxas(Options.builder().processor(processor).build());
        byte[] code =
                gfxas.machineCode(List.of(Input.of("line.s", line + "\n"))).bytes();
        Decoded decoded = decode(InstructionSet.of(processor), code);
        List<String> mnemonics = Stream.concat(Stream.of(decoded.form()), Stream.ofNullable(decoded.secondForm()))
                .map(form -> form.instruction().mnemonic())
                .toList();
        return new Example(processor, line, code, mnemonics, expected);
    }

    private static Decoded decode(InstructionSet set, byte[] code) {
        return new InstructionDecoder(set, set.has(Property.WAVE32) ? 32 : 64).decode(code, 0, code.length);
    }
}
