package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.isa.HazardCondition;
import org.gfxas.isa.HazardRoles.Verb;
import org.gfxas.isa.HazardTable;

/** The words that hazards.tbl declares, as they stand for one set: targets, registers, classes, operands and passes. */
final class HazardTerms {
    static final String TABLE = "hazards.tbl";

    /** Stands for the registers that an instruction uses without naming them, in the place of a field. */
    static final String IMPLICIT = "implicit";

    /** Stands for the values past a form's own operands, which the second half of a dual instruction has. */
    static final String SECOND_HALF = "second-half";

    private static final Pattern CODES = Pattern.compile("(\\d+)(?:\\.\\.(\\d+))?");
    private static final Map<String, Integer> FILES =
            Map.of("vgpr", HazardTable.VGPR, "agpr", HazardTable.AGPR, "hwreg", HazardTable.HARDWARE_REGISTER);
    private static final Map<String, Integer> WIDTHS =
            Map.of("single", HazardTable.SINGLE, "several", HazardTable.SEVERAL);

    /** A line that gives some instructions a class, names for their operands, or passes. */
    record Declaration(List<String> head, List<String> selection, List<String> conditions) {}

    /**
     * One alternative of a column, such as {@code valu -trans reads src0 vgpr}.
     *
     * @param verbs empty if it asks for no register
     * @param registers its places in a {@link HazardTable#filter}
     */
    record Mention(List<String> selection, Set<Verb> verbs, List<String> operands, BitSet registers) {}

    final Map<String, List<Declaration>> classes = new HashMap<>();
    final Map<String, List<Declaration>> operands = new HashMap<>();
    final List<Declaration> passes = new ArrayList<>();

    private final Sets sets;
    private final Sets.Set set;
    private final Map<String, List<String>> targets = new HashMap<>();
    private final Map<String, BitSet> registers = new HashMap<>();

    HazardTerms(Tables tables, Sets sets, Sets.Set set) {
        this.sets = sets;
        this.set = set;
        tables.rows(TABLE, "targets").forEach(row -> targets.put(row.get(0), Tables.from(row, 1)));
        FILES.forEach((name, place) -> registers(name).set(place));
        for (List<String> row : tables.rows("registers.tbl", "register")) {
            int code = Integer.parseInt(row.get(1));
            int width = row.get(2).equals("2") ? 2 : 1;
            registers(row.get(0)).set(code, sets.include(row.get(4), set) ? code + width : code);
        }
        for (List<String> row : tables.rows(TABLE, "registers")) {
            Tables.from(row, 1).forEach(word -> registers(row.get(0)).or(codes(word)));
        }
        tables.rows(TABLE, "class")
                .forEach(row -> declare(row, classes.computeIfAbsent(row.get(0), HazardTerms::none)));
        tables.rows(TABLE, "operands")
                .forEach(row -> declare(row, operands.computeIfAbsent(row.get(0), HazardTerms::none)));
        tables.rows(TABLE, "passes").forEach(row -> declare(row, passes));
    }

    boolean includes(String target) {
        return sets.include(targets.getOrDefault(target, List.of(target)).get(0), set);
    }

    /** The wave size and the processors to which a target narrows its sets. */
    List<String> narrowing(String target) {
        return Tables.from(targets.getOrDefault(target, List.of(target)), 1);
    }

    Mention mention(List<String> words) {
        List<String> selection = new ArrayList<>();
        Set<Verb> verbs = EnumSet.noneOf(Verb.class);
        List<String> fields = new ArrayList<>();
        BitSet kinds = new BitSet();
        BitSet widths = new BitSet();
        for (String word : words) {
            if (Tables.isConstant(Verb.class, word)) {
                verbs.add(Tables.constant(Verb.class, word));
            } else if (verbs.isEmpty()) {
                selection.add(word);
            } else if (registers.containsKey(word)) {
                kinds.or(registers(word));
            } else if (WIDTHS.containsKey(word)) {
                widths.set(WIDTHS.get(word));
            } else {
                fields.add(word);
            }
        }
        kinds.set(0, kinds.isEmpty() ? HazardTable.SINGLE : 0);
        widths.set(HazardTable.SINGLE, widths.isEmpty() ? HazardTable.FILTER_SIZE : HazardTable.SINGLE);
        kinds.or(widths);
        return new Mention(selection, verbs, fields, kinds);
    }

    static boolean isCondition(String word) {
        return Tables.isConstant(HazardCondition.class, word);
    }

    private void declare(List<String> row, List<Declaration> into) {
        String last = row.get(row.size() - 1);
        if (last.startsWith("@") && !includes(last.substring(1))) {
            return;
        }
        int colon = row.indexOf(":");
        int end = row.size() - (last.startsWith("@") ? 1 : 0);
        int condition = row.contains("if") ? row.indexOf("if") : end;
        into.add(new Declaration(
                row.subList(0, colon),
                row.subList(colon + 1, condition),
                row.subList(Math.min(condition + 1, end), end)));
    }

    private static List<Declaration> none(String name) {
        return new ArrayList<>();
    }

    private BitSet registers(String name) {
        return registers.computeIfAbsent(name, key -> new BitSet());
    }

    private BitSet codes(String word) {
        Matcher run = CODES.matcher(word);
        if (!run.matches()) {
            return Objects.requireNonNull(registers.get(word), word);
        }
        BitSet codes = new BitSet();
        codes.set(Integer.parseInt(run.group(1)), Integer.parseInt(run.group(run.group(2) == null ? 1 : 2)) + 1);
        return codes;
    }
}
