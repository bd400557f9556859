package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gfxas.isa.Counter;
import org.gfxas.isa.HazardCondition;
import org.gfxas.isa.HazardRoles.Side;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.table.HazardTerms.Mention;

/** Reads one row of hazards.tbl: {@code TARGETS GRADE | FIRST | SECOND | NEED | CURES | REPAIR}. */
final class HazardRowParser {
    private static final int COLUMNS = 6;
    private static final String NOTHING = "-";
    private static final String REPEATED = " ...";
    private static final String WAVE = "wave";
    private static final int PASSES_OF_A_SMALL_DGEMM = 4;
    private static final Pattern WAIT = Pattern.compile("(\\w+)\\(0\\)");
    private static final Pattern SUMMAND = Pattern.compile("\\G([+-]?)(?=[\\dPe])(\\d*)([Pe]?)");

    /** The name of a step or mark; empty for other rows. */
    final String label;

    private final HazardTerms terms;
    private final List<String> columns;
    private final Map<Side, List<Mention>> mentions = new EnumMap<>(Side.class);
    private final List<String> repairLines = new ArrayList<>();
    private final List<String> head;
    private String after = "";
    private String unit = "";
    private String spareLine = "";
    private int conditions;
    private int curingWaits;
    private int repairWaits;

    /** Takes the table's units by their names, each as its columns. */
    HazardRowParser(List<String> words, HazardTerms terms, Map<String, List<String>> units) {
        this.terms = terms;
        columns = columns(words);
        head = Tables.split(columns.get(0).replace('=', ' '), " ");
        label = head.size() > 2 ? head.get(2) : "";
        List<String> first = Tables.split(" " + columns.get(1), " after ");
        after = first.size() > 1 ? first.get(1) : "";
        mention(Side.FIRST, first.get(0).strip());
        conditions |= columns.get(1).equals(NOTHING) ? HazardCondition.ALONE.bit() : 0;
        List<String> second = Tables.split(columns.get(2), " where ");
        mention(Side.SECOND, second.get(0));
        Tables.from(second, 1).forEach(text -> Tables.split(text, " ").forEach(this::provide));
        List<String> need = Tables.split(columns.get(3), " ");
        if (need.size() > 1) {
            List<String> declared = Objects.requireNonNull(units.get(need.get(1)), need.get(1));
            mention(Side.COUNT, declared.get(1));
            unit = declared.get(2);
        } else if (!isBlank(need.get(0))) {
            unit = HazardRow.WAIT_STATE;
        }
        mention(Side.CURE, columns.get(4));
        Tables.split(columns.get(5), "; ").forEach(this::repair);
    }

    /** The texts between the bars of a line, and empty ones for the columns that it leaves out. */
    static List<String> columns(List<String> words) {
        return Tables.split(String.join(" ", words) + "|".repeat(COLUMNS), "|").stream()
                .map(String::strip)
                .toList();
    }

    List<Mention> mentions(Side side) {
        return mentions.getOrDefault(side, List.of());
    }

    /** Takes the columns of its rule's own line, and the numbers of the steps and marks so far. */
    Item item(List<String> rule, Map<String, Integer> labels) {
        List<String> processors = new ArrayList<>(terms.narrowing(head.get(0)));
        int waveSize = processors.isEmpty() || !processors.get(0).startsWith(WAVE)
                ? 0
                : Integer.parseInt(processors.remove(0).substring(WAVE.length()));
        return new Item()
                .text(rule.get(0))
                .constant(Tables.constant(HazardRow.Grade.class, head.get(1)))
                .text(rule.get(1))
                .text(rule.get(2))
                .texts(processors)
                .number(waveSize)
                .number(after.isEmpty() ? HazardRow.NONE : Objects.requireNonNull(labels.get(after), after))
                .number(conditions)
                .text(unit)
                .numbers(needs())
                .number(curingWaits)
                .number(repairWaits)
                .texts(repairLines)
                .text(spareLine);
    }

    private void mention(Side side, String column) {
        for (String text : Tables.split(column, " or ")) {
            if (WAIT.matcher(text).matches()) {
                curingWaits |= counter(text);
            } else if (HazardTerms.isCondition(text)) {
                provide(text);
            } else if (!isBlank(text)) {
                mentions.computeIfAbsent(side, key -> new ArrayList<>()).add(terms.mention(Tables.split(text, " ")));
            }
        }
    }

    private void repair(String text) {
        if (WAIT.matcher(text).matches()) {
            repairWaits |= counter(text);
        } else if (HazardTerms.isCondition(text)) {
            provide(text);
        } else if (!text.isEmpty()) {
            List<String> choices = Tables.split(text.replace(REPEATED, ""), " else ");
            repairLines.add(choices.get(0));
            spareLine = choices.size() > 1 ? choices.get(1) : spareLine;
            conditions |= text.endsWith(REPEATED) ? HazardCondition.PADDED.bit() : 0;
        }
    }

    private void provide(String word) {
        conditions |= Tables.constant(HazardCondition.class, word).bit();
    }

    private static int counter(String wait) {
        return Tables.constant(Counter.class, wait.substring(0, wait.indexOf('(')))
                .bit();
    }

    private int[] needs() {
        List<String> pair = Tables.split(Tables.split(columns.get(3), " ").get(0), "/");
        return IntStream.rangeClosed(0, unit.isEmpty() ? -1 : HazardRow.MOST_PASSES)
                .map(passes -> evaluate(pair.get(passes == PASSES_OF_A_SMALL_DGEMM ? 0 : pair.size() - 1), passes))
                .toArray();
    }

    /** A sum such as {@code P+3+e} or {@code 2-2e}. */
    private static int evaluate(String formula, int passes) {
        int sum = 0;
        int end = 0;
        for (Matcher summand = SUMMAND.matcher(formula); summand.find(); end = summand.end()) {
            int factor = summand.group(2).isEmpty() ? 1 : Integer.parseInt(summand.group(2));
            int variable =
                    switch (summand.group(3)) {
                        case "P" -> passes;
                        case "e" -> passes == 2 ? 0 : 1;
                        default -> 1;
                    };
            sum += (summand.group(1).equals("-") ? -factor : factor) * variable;
        }
        if (end != formula.length()) {
            throw new IllegalArgumentException(formula + " is no distance");
        }
        return Math.max(sum, 0);
    }

    private static boolean isBlank(String text) {
        return text.isEmpty() || text.equals(NOTHING);
    }
}
