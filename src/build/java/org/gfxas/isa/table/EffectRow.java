package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row of effects.tbl: {@code PATTERNS : FACTS [if CONDITIONS] [@SETS]}. The table explains each part. */
final class EffectRow {
    /** {@code NAME=VALUE,...}, or a bare name, which has no values. */
    record Term(String name, List<String> values) {
        static Term of(String word) {
            List<String> sides = Tables.split(word, "=");
            return new Term(sides.get(0), sides.size() == 1 ? List.of() : Tables.split(sides.get(1), ","));
        }
    }

    private static final String SOURCE_NUMBER = "$";
    private static final String EXCEPT = "-";

    final List<Term> facts;
    final List<Term> conditions;
    final String sets;
    private final Predicate<String> mnemonics;

    private EffectRow(List<String> words) {
        int colon = words.indexOf(":");
        String last = words.get(words.size() - 1);
        int end = words.size() - (last.startsWith("@") ? 1 : 0);
        int condition = words.contains("if") ? words.indexOf("if") : end;
        mnemonics = matcher(words.subList(0, colon));
        facts = words.subList(colon + 1, condition).stream().map(Term::of).toList();
        conditions = words.subList(Math.min(condition + 1, end), end).stream()
                .map(Term::of)
                .toList();
        sets = last.startsWith("@") ? last.substring(1) : "all";
    }

    /** The rows that a line of the table stands for: one, or one for each source. */
    static List<EffectRow> of(List<String> words) {
        String line = String.join(" ", words);
        List<EffectRow> rows = new ArrayList<>();
        for (String number : line.contains(SOURCE_NUMBER) ? List.of("0", "1", "2") : List.of("")) {
            rows.add(new EffectRow(Tables.split(line.replace(SOURCE_NUMBER, number), " ")));
        }
        return rows;
    }

    boolean fits(String mnemonic) {
        return mnemonics.test(mnemonic);
    }

    /** Tells whether a mnemonic fits one of the patterns, and none of those after a minus. */
    static Predicate<String> matcher(List<String> patterns) {
        Pattern included = anyOf(patterns.stream().filter(word -> !word.startsWith(EXCEPT)));
        Pattern excluded =
                anyOf(patterns.stream().filter(word -> word.startsWith(EXCEPT)).map(word -> word.substring(1)));
        return included.asMatchPredicate().and(excluded.asMatchPredicate().negate());
    }

    static Pattern anyOf(Stream<String> patterns) {
        String text = patterns.collect(Collectors.joining("|"));
        return Pattern.compile(
                text.replace("*", ".*").replace('{', '(').replace('}', ')').replace(',', '|'));
    }
}
