package org.gfxas.flow.lane;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.table.TableVariants;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the cases of computed.txt, whose head explains them, by the rows of formulas.tbl. */
class FormulaTest {
    private static final Pattern CASE = Pattern.compile("  \\w+ (\\S+) (lanes|waves): (.*) -> (.*)");
    private static final Pattern MNEMONIC = Pattern.compile("(?:^|; |:: )(\\w+?)(?:_e64|_sdwa)?\\b");

    private static final List<long[]> INPUTS = new ArrayList<>();
    private static final List<Case> CASES = new ArrayList<>();

    /** Has a list of results for each of its registers. */
    private record Case(String target, boolean byLane, String code, List<String> registers, List<long[]> results) {
        /** Takes a source of masks, each of the bits of an input register that are not to be known. */
        Snippet run(LongSupplier hidden) {
            Snippet snippet = new Snippet(target, code, byLane ? 2 : INPUTS.size());
            for (int i = 0; i < 2 * INPUTS.get(0).length; i++) {
                int register = i;
                IntToLongFunction word = item ->
                        INPUTS.get(place(item, snippet.waves) % INPUTS.size())[register / 2] >>> register % 2 * 32;
                snippet.set(byLane ? Access.FIRST_VGPR + register : register, word, hidden.getAsLong());
            }
            return snippet.run();
        }

        long expected(int register, int item, Waves waves) {
            long[] all = results.get(register);
            return all[place(item, waves) % all.length];
        }

        private int place(int item, Waves waves) {
            return byLane ? item % waves.size() : item / waves.size();
        }

        @Override
        public String toString() {
            return target + ": " + code;
        }
    }

    @BeforeAll
    static void readCases() throws IOException {
        List<long[]> results = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/org/gfxas/flow/lane/computed.txt"))) {
            Matcher found = CASE.matcher(line);
            if (line.startsWith("input ")) {
                INPUTS.add(numbers(line));
            } else if (line.startsWith("= ")) {
                results.add(numbers(line));
            } else if (found.matches()) {
                List<String> registers = List.of(found.group(4).split(" "));
                assertEquals(results.size(), registers.size(), line);
                CASES.add(new Case(found.group(1), found.group(2).equals("lanes"), found.group(3), registers, results));
            } else if (line.isEmpty()) {
                results = new ArrayList<>();
            }
        }
    }

    @ParameterizedTest
    @FieldSource("CASES")
    void instructionsGiveWhatLlvmFolds(Case example) {
        Snippet snippet = example.run(() -> 0);
        for (int i = 0; i < example.registers.size(); i++) {
            LaneValue value = snippet.get(example.registers.get(i));
            for (int item = 0; item < snippet.waves.items(); item++) {
                String actual = value.unknown(item) == 0 ? Long.toHexString(value.bits(item)) : "unknown";
                assertEquals(
                        Long.toHexString(example.expected(i, item, snippet.waves)),
                        actual,
                        example + " -> " + example.registers.get(i) + " of item " + item);
            }
        }
    }

    @ParameterizedTest
    @FieldSource("CASES")
    void whatIsKnownFromPartsOfTheInputsIsRight(Case example) {
        Random random = new Random(example.code.hashCode());
        for (int round = 0; round < 3; round++) {
            Snippet snippet = example.run(() -> random.nextBoolean() ? 0 : 1L << random.nextInt(Integer.SIZE));
            for (int i = 0; i < example.registers.size(); i++) {
                LaneValue value = snippet.get(example.registers.get(i));
                for (int item = 0; item < snippet.waves.items(); item++) {
                    long expected = example.expected(i, item, snippet.waves) & ~value.unknown(item);
                    assertEquals(expected, value.bits(item), example + " in item " + item);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v_mov_b32 v1, v0 row_shr:1",
                "v_cndmask_b32 v1, -v0, v0, s[0:1]",
                "v_mad_u32_u24 v1, v0, v0, v0 clamp",
                "v_pk_add_u16 v1, v0, v0 neg_lo:[1,0]",
                "v_lshl_add_u64 v[0:1], s[0:1], 5, 0",
                "v_add_f32 v1, v0, v0"
            })
    void whatNoFormulaDescribesIsNotKnown(String code) {
        Snippet snippet = new Snippet("gfx942/64", code, 1);
        List.of(0, 1, Access.FIRST_VGPR, Access.FIRST_VGPR + 1)
                .forEach(register -> snippet.set(register, item -> 6, 0));
        assertEquals(LaneValue.WORD, snippet.run().get("v1").unknown(0));
    }

    /** Waves that store values with one number are taken to store the same. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v_add_f32 v1, v0, v0; v_add_f32 v2, v0, v0             | true
            v_add_f32_e64 v1, v0, v0; v_add_f32_e64 v2, -v0, v0    | false
            v_cvt_f32_f16 v1, v0.l; v_cvt_f32_f16 v2, v0.h         | false
            """)
    void unknownResultsShareANumberOnlyIfTheyAreEqual(String code, boolean equal) {
        Snippet snippet = new Snippet("gfx1100/32", code, 1).run();
        assertEquals(equal, snippet.get("v1").number(0) == snippet.get("v2").number(0));
    }

    @Test
    void everyMnemonicThatComputesHasACase() {
        Set<String> run = CASES.stream()
                .flatMap(example -> MNEMONIC.matcher(example.code).results())
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
        Stream<String> computing = new TableVariants()
                .mnemonics().stream()
                        .distinct()
                        .filter(mnemonic -> Arrays.stream(Output.values()).anyMatch(Formula.of(mnemonic)::has))
                        .filter(mnemonic -> !Formula.of(mnemonic).has(Output.SIZE));
        assertEquals(
                List.of(), computing.filter(mnemonic -> !run.contains(mnemonic)).toList());
    }

    /** The cases show few of a mnemonic's forms, and each form has its own order of operands. */
    @ParameterizedTest
    @ValueSource(strings = {"gfx600/64", "gfx803/64", "gfx950/64", "gfx1030/32", "gfx1100/32", "gfx1250/32"})
    void everyFormComputesFromKnownRegisters(String target) throws IOException {
        List<String> lines =
                Files.readAllLines(Path.of("testdata/instructions", target.replaceFirst("/.*", ".s"))).stream()
                        .map(line -> line.replaceFirst(" *//.*", ""))
                        .filter(line -> !line.matches(".*(dpp|quad_perm|row_).*"))
                        .filter(line -> MNEMONIC.matcher(line)
                                .results()
                                .findFirst()
                                .filter(match -> Formula.of(match.group(1)).has(Output.D))
                                .isPresent())
                        .toList();
        Snippet snippet = new Snippet(target, String.join("; ", lines), 1);
        List<String> unknown = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            IntStream.range(0, Access.REGISTERS).forEach(register -> snippet.machine.set(register, LaneValue.of(1)));
            snippet.machine.set(Demand.SKIPPING, LaneValue.ZERO);
            snippet.machine.run(i);
            if (!snippet.machine.get(Access.first(snippet.code.operand(i, 0))).isKnown()) {
                unknown.add(lines.get(i));
            }
        }
        assertEquals(List.of(), unknown);
    }

    /** Those after the first word. */
    private static long[] numbers(String line) {
        return Arrays.stream(line.strip().split(" "))
                .skip(1)
                .mapToLong(word -> Long.parseUnsignedLong(word, 16))
                .toArray();
    }
}
