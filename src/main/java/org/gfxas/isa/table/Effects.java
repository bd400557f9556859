package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;

/** effects.tbl: what each instruction reads, writes and is. */
final class Effects {
    /** The facts of one instruction. {@code access} maps fields to "r", "w" or "rw". */
    record Facts(Unit unit, int reads, int writes, int traits, Map<String, String> access) {}

    private record Rule(Pattern mnemonics, List<String> facts) {}

    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, Facts> known = new HashMap<>();

    Effects(Tables tables) {
        for (List<String> row : tables.rows("effects.tbl")) {
            int colon = row.indexOf(":");
            String regex = row.subList(0, colon).stream().map(Effects::regex).collect(Collectors.joining("|"));
            rules.add(new Rule(Pattern.compile(regex), Tables.from(row, colon + 1)));
        }
    }

    Facts of(String mnemonic) {
        return known.computeIfAbsent(mnemonic, this::gather);
    }

    private Facts gather(String mnemonic) {
        Map<String, String> settings = new HashMap<>(Map.of("vdst", "w", "sdst", "w"));
        int reads = 0;
        int writes = 0;
        int traits = 0;
        for (Rule rule : rules) {
            for (String fact : rule.mnemonics().matcher(mnemonic).matches() ? rule.facts() : List.<String>of()) {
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
        return new Facts(Tables.constant(Unit.class, unit), reads, writes, traits, settings);
    }

    private static String regex(String pattern) {
        return pattern.replace("*", ".*").replace('{', '(').replace('}', ')').replace(',', '|');
    }
}
