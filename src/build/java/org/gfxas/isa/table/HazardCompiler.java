package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gfxas.isa.HazardRoles.Side;
import org.gfxas.isa.HazardRoles.Verb;
import org.gfxas.isa.HazardTable;
import org.gfxas.isa.table.HazardTerms.Declaration;
import org.gfxas.isa.table.HazardTerms.Mention;

/**
 * Turns hazards.tbl inside out for one set. The table says which instructions a row is about, and a run must know which
 * rows an instruction is in. So each row becomes a bit, and each form gets masks of them.
 *
 * <p>{@code valu writes exec | dpp | 5} sets its bit for every operand that a vector form may write, and in the filter of
 * first instructions for the codes of {@code exec}. A run takes the bits that are in both.
 */
final class HazardCompiler {
    private static final Set<String> DECLARATIONS =
            Set.of("targets", "registers", "unit", "class", "operands", "passes");

    /** What only a pattern has, and no class or other word of the table. */
    private static final Pattern PATTERN = Pattern.compile("[^=(|;$\\[]*[_*][^=(|;$\\[]*");

    private final ImageWriter image;
    private final HazardTerms terms;
    private final Function<String, Set<String>> patterns;
    private final List<HazardRowParser> rows = new ArrayList<>();
    private final Map<List<Object>, Integer> compiled = new HashMap<>();

    /** Takes the result of {@link #patterns}. */
    HazardCompiler(Tables tables, Sets sets, Sets.Set set, ImageWriter image, Function<String, Set<String>> patterns) {
        this.image = image;
        this.patterns = patterns;
        terms = new HazardTerms(tables, sets, set);
        Map<String, List<String>> units = tables.rows(HazardTerms.TABLE, "unit").stream()
                .collect(Collectors.toMap(row -> row.get(0), HazardRowParser::columns));
        Map<String, Integer> labels = new HashMap<>();
        List<Integer> records = new ArrayList<>();
        List<String> rule = List.of();
        for (List<String> words : tables.rows(HazardTerms.TABLE)) {
            if (words.get(0).equals("rule")) {
                rule = HazardRowParser.columns(Tables.from(words, 1));
            } else if (!DECLARATIONS.contains(words.get(0)) && terms.includes(words.get(0))) {
                HazardRowParser row = new HazardRowParser(words, terms, units);
                records.add(image.add(row.item(rule, labels)));
                labels.put(row.label, rows.size());
                rows.add(row);
            }
        }
        if (rows.size() > Long.SIZE) {
            throw new IllegalArgumentException(set.name() + " has " + rows.size() + " hazard rows, and a mask has 64");
        }
        image.put("hazard rows", new Item().numbers(records));
        for (Side side : Side.values()) {
            image.put("hazard filter " + side.name(), filter(side));
        }
    }

    /** Finds the table's patterns that fit a mnemonic, once for all sets. */
    static Function<String, Set<String>> patterns(Tables tables) {
        Map<String, Pattern> all = new HashMap<>();
        tables.rows(HazardTerms.TABLE).stream()
                .flatMap(List::stream)
                .map(word -> word.startsWith("-") ? word.substring(1) : word)
                .filter(word -> PATTERN.matcher(word).matches())
                .forEach(word -> all.computeIfAbsent(word, key -> EffectRow.anyOf(Stream.of(key))));
        Map<String, Set<String>> fitting = new HashMap<>();
        return mnemonic -> fitting.computeIfAbsent(
                mnemonic,
                key -> all.entrySet().stream()
                        .filter(entry -> entry.getValue().matcher(key).matches())
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()));
    }

    /** The record of a form's {@code HazardRoles}. */
    int roles(String mnemonic, String unit, FormCompiler.FormTemplate form) {
        Set<String> fitting = patterns.apply(mnemonic);
        return compiled.computeIfAbsent(List.of(fitting, unit, form.record()), key -> {
            ClassMatcher matcher = new ClassMatcher(terms, fitting, unit, form);
            Item item = new Item();
            for (Side side : Side.values()) {
                item.number(image.add(masks(side, matcher, form.fields())));
            }
            Map<WordTest.Case, Long> passes = new LinkedHashMap<>();
            for (Declaration declaration : terms.passes) {
                for (WordTest.Case one : matcher.fits(declaration).cases()) {
                    passes.remove(one);
                    passes.put(one, Long.valueOf(declaration.head().get(0)));
                }
            }
            return image.add(addGuards(passes, item));
        });
    }

    private Item masks(Side side, ClassMatcher matcher, List<String> fields) {
        List<String> places = new ArrayList<>(fields);
        places.add(HazardTerms.SECOND_HALF);
        long[] named = new long[places.size() * Verb.values().length];
        long[] unnamed = new long[Verb.values().length];
        RowTests whole = new RowTests();
        RowTests byRegister = new RowTests();
        for (int number = 0; number < rows.size(); number++) {
            long bit = 1L << number;
            Map<List<String>, WordTest> withRegisters = new HashMap<>();
            for (Mention mention : rows.get(number).mentions(side)) {
                WordTest test = matcher.selects(mention.selection());
                if (mention.verbs().isEmpty()) {
                    whole.add(bit, test);
                } else if (test.isPossible()) {
                    withRegisters.put(mention.selection(), test);
                    byRegister.add(bit, test);
                    addUses(mention, matcher, places, bit, named);
                    addUses(mention, matcher, List.of(HazardTerms.IMPLICIT), bit, unnamed);
                }
            }
            // A guard tells whether a row holds, but not by which of its terms.
            if (withRegisters.size() > 1 && !withRegisters.values().stream().allMatch(WordTest::isCertain)) {
                throw new IllegalArgumentException(
                        "two terms with registers take one form, and one has a condition: " + withRegisters.keySet());
            }
        }
        Item item = new Item().number(whole.possible | union(named) | union(unnamed));
        return byRegister.addTo(whole.addTo(item)).wideNumbers(unnamed).wideNumbers(named);
    }

    /** Becomes a {@code GuardedRows}. */
    private static final class RowTests {
        private final Map<WordTest.Case, Long> guards = new LinkedHashMap<>();
        private long certain;
        private long possible;

        void add(long row, WordTest test) {
            possible |= test.isPossible() ? row : 0;
            if (test.isCertain()) {
                certain |= row;
            } else {
                test.cases().forEach(one -> guards.merge(one, row, (a, b) -> a | b));
            }
        }

        Item addTo(Item item) {
            return addGuards(guards, item.number(certain));
        }
    }

    private static void addUses(Mention mention, ClassMatcher matcher, List<String> places, long bit, long[] masks) {
        int at = 0;
        for (String field : places) {
            boolean meant = !mention.verbs().isEmpty() && matcher.means(mention.operands(), field);
            for (Verb verb : Verb.values()) {
                masks[at++] |= meant && mention.verbs().contains(verb) ? bit : 0;
            }
        }
    }

    private static long union(long[] masks) {
        return Arrays.stream(masks).reduce(0, (a, b) -> a | b);
    }

    private static Item addGuards(Map<WordTest.Case, Long> guards, Item item) {
        item.number(guards.size());
        guards.forEach((one, value) -> one.addTo(item, value));
        return item;
    }

    /** As runs of places that have the same rows: the end of each, and its rows. */
    private Item filter(Side side) {
        long[] filter = new long[HazardTable.FILTER_SIZE];
        for (int number = 0; number < rows.size(); number++) {
            long bit = 1L << number;
            List<BitSet> asked = rows.get(number).mentions(side).stream()
                    .filter(mention -> !mention.verbs().isEmpty())
                    .map(Mention::registers)
                    .distinct()
                    .toList();
            if (asked.size() > 1) {
                throw new IllegalArgumentException(
                        "the terms of one column of hazards.tbl ask for different registers");
            }
            asked.forEach(places -> places.stream().forEach(place -> filter[place] |= bit));
        }
        Item item = new Item();
        for (int end = 1; end <= filter.length; end++) {
            if (end == filter.length || filter[end] != filter[end - 1]) {
                item.number(end).number(filter[end - 1]);
            }
        }
        return item;
    }

    /** The image that {@link org.gfxas.isa.HazardRules} reads. */
    static byte[] ruleNames(Tables tables) {
        Set<String> all = new LinkedHashSet<>();
        Set<String> agreed = new LinkedHashSet<>();
        String rule = "";
        for (List<String> words : tables.rows(HazardTerms.TABLE)) {
            if (words.get(0).equals("rule")) {
                rule = words.get(1);
                all.add(rule);
            } else if (!DECLARATIONS.contains(words.get(0)) && words.get(1).equals("agreed")) {
                agreed.add(rule);
            }
        }
        ImageWriter image = new ImageWriter();
        image.put("all", new Item().texts(all));
        image.put("agreed", new Item().texts(agreed));
        return image.bytes();
    }
}
