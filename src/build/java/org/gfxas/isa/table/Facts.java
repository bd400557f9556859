package org.gfxas.isa.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;

/** What some rows of effects.tbl add up to. Registers, counters and traits accumulate; of a setting, the last counts. */
final class Facts {
    private static final Set<String> RESULTS = Set.of("vdst", "sdst", FormCompiler.VCC_RESULT);

    private final Map<String, String> settings = new HashMap<>();
    private int reads;
    private int writes;
    private int counters;
    private long traits;

    void add(List<EffectRow.Term> facts) {
        for (EffectRow.Term fact : facts) {
            traits |= fact.values().isEmpty()
                    ? Tables.constant(Trait.class, fact.name()).bit()
                    : 0;
            for (String value : fact.values()) {
                switch (fact.name()) {
                    case "reads" ->
                        reads |= Tables.constant(Implicit.class, value).bit();
                    case "writes" ->
                        writes |= Tables.constant(Implicit.class, value).bit();
                    case "counts" ->
                        counters |= Tables.constant(Counter.class, value).bit();
                    default -> settings.put(fact.name(), value);
                }
            }
        }
    }

    String get(String setting, String otherwise) {
        return settings.getOrDefault(setting, otherwise);
    }

    long traits() {
        return traits;
    }

    long effects() {
        return Effects.of(reads, writes, counters, Tables.constant(Traffic.class, get("traffic", "none")));
    }

    /** The {@link Use} of the operand in a field. */
    int use(String field) {
        int half =
                switch (get(field + ".half", "both")) {
                    case "low" -> Use.READ_LOW | Use.WRITE_LOW;
                    case "high" -> Use.READ_HIGH | Use.WRITE_HIGH;
                    case "both" -> Use.READ | Use.WRITE;
                    default -> throw new IllegalArgumentException(field + ".half must be low, high or both");
                };
        String access = get(field, RESULTS.contains(field) ? "w" : "r");
        return (directions(access) & half)
                | (directions(get(field + ".rest", "-")) & ~half)
                | (access.endsWith("?") ? Use.LOOSE : 0)
                | Use.inSlot(Integer.parseInt(get(field + ".slot", Integer.toString(Use.NO_SLOT))));
    }

    private static int directions(String letters) {
        return (letters.contains("r") ? Use.READ : 0) | (letters.contains("w") ? Use.WRITE : 0);
    }
}
