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
import java.util.stream.Stream;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.table.TableVariants;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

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

    /** Those after the first word. */
    private static long[] numbers(String line) {
        return Arrays.stream(line.strip().split(" "))
                .skip(1)
                .mapToLong(word -> Long.parseUnsignedLong(word, 16))
                .toArray();
    }
}
