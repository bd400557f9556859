package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.gfxas.isa.Effects;
import org.jspecify.annotations.Nullable;

/**
 * Turns the rows of effects.tbl that fit one form into its usual facts, and rules for what its modifiers change.
 *
 * <p>Most conditions are settled here, so that decoding pays only for those on the words. A row that has one, such as
 * {@code ds_* : traffic=gds if gds=1}, is an exception. The rows are added up once without exceptions, and once with each
 * in its place, where later rows see it: {@code * : counts=expcnt if traffic=gds}. What differs becomes a rule.
 */
final class EffectCompiler {
    private record Bits(long mask, long match) {}

    private final EncodingDeclaration layout;
    private final Set<String> parts;
    private final List<EffectRow> rows;
    private final Facts usual;

    /** Takes the names of the form's operands and modifiers. */
    EffectCompiler(List<EffectRow> rows, EncodingDeclaration layout, Set<String> parts) {
        this.layout = layout;
        this.parts = parts;
        this.rows = rows.stream()
                .filter(row -> row.conditions.stream().allMatch(this::mayHold))
                .toList();
        usual = addUp(null);
    }

    Facts usual() {
        return usual;
    }

    /** The rules for the values that lie in these fields, and for the instruction as a whole. */
    List<Effects.Rule> rules(List<String> fields) {
        List<Effects.Rule> rules = new ArrayList<>();
        for (EffectRow row : rows) {
            if (!isException(row)) {
                continue;
            }
            Facts facts = addUp(row);
            if (facts.effects() != usual.effects()) {
                addRules(row, Effects.Rule.WHOLE, facts.effects(), rules);
            }
            for (int value = 0; value < fields.size(); value++) {
                String field = fields.get(value);
                // A use that the row states counts even if it is the usual one, for an operand that is written off.
                boolean stated = row.facts.stream().anyMatch(fact -> fact.name().equals(field));
                if (stated || facts.use(field) != usual.use(field)) {
                    addRules(row, value, facts.use(field), rules);
                }
            }
        }
        return rules;
    }

    private Facts addUp(@Nullable EffectRow exception) {
        Facts facts = new Facts();
        for (EffectRow row : rows) {
            boolean holds = row == exception || !isException(row);
            for (EffectRow.Term condition : row.conditions) {
                holds &= condition.values().isEmpty()
                        || isOnWords(condition)
                        || condition.values().contains(facts.get(condition.name(), ""));
            }
            if (holds) {
                facts.add(row.facts);
            }
        }
        return facts;
    }

    private boolean mayHold(EffectRow.Term condition) {
        String name = condition.name();
        if (condition.values().isEmpty()) {
            return name.startsWith("!") ? !parts.contains(name.substring(1)) : parts.contains(name);
        }
        return !isOnWords(condition)
                || layout.find(name.contains("[") ? name.substring(0, name.indexOf('[')) : name) != null;
    }

    /** Adds one for each choice among the values of the row's conditions on the words. */
    private void addRules(EffectRow row, int target, long result, List<Effects.Rule> rules) {
        List<Bits> cases = List.of(new Bits(0, 0));
        for (EffectRow.Term condition : row.conditions) {
            if (isOnWords(condition)) {
                cases = cases.stream()
                        .flatMap(known -> condition.values().stream()
                                .map(value -> new Bits(
                                        known.mask | place(condition.name(), -1),
                                        known.match | place(condition.name(), Integer.parseInt(value)))))
                        .toList();
            }
        }
        cases.forEach(bits -> rules.add(new Effects.Rule(bits.mask, bits.match, target, result)));
    }

    /** The first two words, with nothing but a value in some bits. */
    private long place(String name, int value) {
        if (layout.place(name, -1).bitLength() > Long.SIZE) {
            throw new IllegalArgumentException("a rule cannot reach " + name + " of " + layout.name());
        }
        return layout.place(name, value).longValue();
    }

    private static boolean isException(EffectRow row) {
        return !row.conditions.isEmpty() && row.conditions.stream().anyMatch(EffectCompiler::isOnWords);
    }

    private static boolean isOnWords(EffectRow.Term condition) {
        return !condition.values().isEmpty()
                && Character.isDigit(condition.values().get(0).charAt(0));
    }
}
