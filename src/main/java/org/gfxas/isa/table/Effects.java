package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;

/** effects.tbl: what each instruction reads, writes and is. */
final class Effects {
    /** The facts of one instruction. {@code access} maps fields to "r", "w" or "rw"; {@code layout} may be empty. */
    record Facts(
            Unit unit,
            Operation operation,
            int reads,
            int writes,
            long traits,
            String layout,
            Map<String, String> access) {}

    private record Rule(Pattern mnemonics, List<String> facts, String sets) {}

    private final Sets sets;

    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, List<Rule>> fitting = new HashMap<>();

    Effects(Tables tables, Sets sets) {
        this.sets = sets;
        for (List<String> row : tables.rows("effects.tbl")) {
            int colon = row.indexOf(":");
            String regex = row.subList(0, colon).stream().map(Effects::regex).collect(Collectors.joining("|"));
            String last = row.get(row.size() - 1);
            boolean limited = last.startsWith("@");
            List<String> facts = row.subList(colon + 1, row.size() - (limited ? 1 : 0));
            rules.add(new Rule(Pattern.compile(regex), facts, limited ? last.substring(1) : "all"));
        }
    }

    private List<Rule> rulesFor(String mnemonic) {
        return rules.stream()
                .filter(rule -> rule.mnemonics().matcher(mnemonic).matches())
                .toList();
    }

    Facts of(String mnemonic, Sets.Set set) {
        Map<String, String> settings = new HashMap<>(Map.of("vdst", "w", "sdst", "w", "layout", "", "does", "other"));
        int reads = 0;
        int writes = 0;
        long traits = 0;
        for (Rule rule : fitting.computeIfAbsent(mnemonic, this::rulesFor)) {
            for (String fact : sets.include(rule.sets(), set) ? rule.facts() : List.<String>of()) {
                List<String> sides = Tables.split(fact, "=");
                if (sides.size() == 1) {
                    traits |= Tables.constant(Trait.class, fact).bit();
                } else if (sides.get(0).equals("reads")) {
                    reads |= Tables.constant(Implicit.class, sides.get(1)).bit();
                } else if (sides.get(0).equals("writes")) {
                    writes |= Tables.constant(Implicit.class, sides.get(1)).bit();
                } else {
                    settings.put(sides.get(0), sides.get(1));
                }
            }
        }
        String unit = settings.remove("unit");
        if (unit == null) {
            throw new IllegalArgumentException("effects.tbl gives " + mnemonic + " no unit");
        }
        Operation operation = Tables.constant(Operation.class, Objects.requireNonNull(settings.remove("does")));
        String layout = Objects.requireNonNull(settings.remove("layout"));
        return new Facts(Tables.constant(Unit.class, unit), operation, reads, writes, traits, layout, settings);
    }

    private static String regex(String pattern) {
        return pattern.replace("*", ".*").replace('{', '(').replace('}', ')').replace(',', '|');
    }
}
