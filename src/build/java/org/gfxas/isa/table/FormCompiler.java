package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Field;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.Range;
import org.gfxas.isa.Suffix;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;

/**
 * Compiles the rows of signatures for one set: {@code SETS ENCODING [SUFFIX] | OPERANDS | MODIFIERS | CONSTANTS}.
 *
 * <p>A row such as {@code gfx9 vop2 _e32 | vdst v b32, src0 any b32, src1 v b32} serves {@code v_add_f32} and
 * {@code v_mac_f32} alike, though only one reads its result. So a form is a row together with the rows of effects.tbl
 * that fit its mnemonic, and instructions that agree in both share it.
 */
final class FormCompiler {
    /** A form that lacks only its opcode. {@code record} refers to all but its template, {@code fields} has that of
     * each decoded value, and {@code parts} names its operands and modifiers. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record FormTemplate(
            EncodingDeclaration layout,
            int[] template,
            int opcodeOffset,
            int record,
            List<String> fields,
            Set<String> parts) {}

    /** Stands in the place of a field for a {@code vcc} that is a result. */
    static final String VCC_RESULT = "vcc result";

    private static final String OPTIONAL = "optional";
    private static final String READS_VCC = "reads-vcc";
    /** A {@code vcc} before this place is a result, and from it on a source. */
    private static final int FIRST_SOURCE_VCC = 2;

    private final ImageWriter image;
    private final Map<String, EncodingDeclaration> layouts;
    private final Vocabulary vocabulary;
    private final OperandCompiler operandCompiler;
    private final Map<List<Object>, List<FormTemplate>> compiled = new HashMap<>();
    private int counters;

    FormCompiler(
            ImageWriter image,
            Map<String, EncodingDeclaration> layouts,
            Vocabulary vocabulary,
            OperandCompiler operandCompiler) {
        this.image = image;
        this.layouts = layouts;
        this.vocabulary = vocabulary;
        this.operandCompiler = operandCompiler;
    }

    /** The counters that the forms so far may bump, as bits. */
    int counters() {
        return counters;
    }

    /** The row's form, and its shorthand if it has optional operands. */
    List<FormTemplate> compile(List<String> row, List<EffectRow> effects) {
        return compiled.computeIfAbsent(List.of(row, effects), key -> {
            List<List<String>> columns = new ArrayList<>();
            for (String column : Tables.split(String.join(" ", row) + "||", "|")) {
                columns.add(
                        column.isBlank() ? List.of() : Tables.split(column.strip(), columns.size() == 1 ? ", " : " "));
            }
            FormTemplate full = shape(columns, effects, false);
            return row.contains(OPTIONAL) || row.contains(OPTIONAL + ",")
                    ? List.of(full, shape(columns, effects, true))
                    : List.of(full);
        });
    }

    private FormTemplate shape(List<List<String>> columns, List<EffectRow> rows, boolean shorthand) {
        List<String> head = columns.get(0);
        EncodingDeclaration layout = layouts.get(head.get(1));
        if (layout == null || !layout.encodesInstructions()) {
            throw new IllegalArgumentException("the set has no encoding " + head.get(1));
        }
        List<String> fields = fields(columns.get(1));
        Set<String> parts = new HashSet<>(fields);
        columns.get(2)
                .forEach(word -> parts.add(Tables.split(word.replace("!", "").replace("*", ""), ":")
                        .get(0)));
        EffectCompiler effects = new EffectCompiler(rows, layout, parts);
        Item item = new Item()
                .number(image.add(layout.item()))
                .numbers(operands(columns.get(1), layout, effects.usual(), shorthand));
        long required = modifiers(columns.get(2), layout, item);
        int[] template = layout.blank();
        long traits = effects.usual().traits() | (shorthand ? Trait.SHORTHAND.bit() : 0);
        int suffixes = layout.suffix().bit();
        int opcodeOffset = 0;
        for (String word : columns.get(3)) {
            List<String> sides = Tables.split(word, "=");
            if (word.startsWith("op+") || word.startsWith("op-")) {
                opcodeOffset = Integer.parseInt(word.substring(2));
            } else if (sides.size() == 1) {
                traits |= word.equals(READS_VCC)
                        ? 0
                        : Tables.constant(Trait.class, word).bit();
            } else if (sides.get(0).equals("suffixes")) {
                suffixes = Tables.split(sides.get(1), "/").stream()
                        .mapToInt(text -> Suffix.of(text).bit())
                        .sum();
            } else {
                layout.field(sides.get(0)).put(template, Integer.parseInt(sides.get(1)));
            }
        }
        item.constant(head.size() > 2 ? Suffix.of(head.get(2)) : Suffix.NONE).number(suffixes | Suffix.NONE.bit());
        item.number(required).number(traits).number(effects.usual().effects() | unnamedVcc(columns, shorthand));
        // A shorthand is never decoded, and its values have other places.
        addRules(shorthand ? List.of() : rules(effects, fields, columns.get(1)), item);
        counters |= Effects.counters(effects.usual().effects());
        return new FormTemplate(layout, template, opcodeOffset, image.add(item), fields, parts);
    }

    /** The field of each value that decoding gives. The entries of a list lie in vaddr, vaddr1 and so on. */
    private static List<String> fields(List<String> operands) {
        List<String> fields = new ArrayList<>();
        for (String text : operands) {
            List<String> words = Tables.split(text, " ");
            fields.add(field(words, fields.size()));
            for (int i = 1;
                    words.contains("list")
                            && i < Tables.split(words.get(2), "+").size();
                    i++) {
                fields.add(words.get(0) + i);
            }
        }
        return fields;
    }

    private static String field(List<String> operand, int place) {
        return operand.get(0).equals("vcc") && place < FIRST_SOURCE_VCC ? VCC_RESULT : operand.get(0);
    }

    /** The effects of a {@code vcc} that the form does not name. */
    private static long unnamedVcc(List<List<String>> columns, boolean shorthand) {
        List<String> omitted = shorthand ? columns.get(1) : List.of();
        int first = omitted.indexOf("vcc " + OPTIONAL);
        boolean reads = omitted.lastIndexOf("vcc " + OPTIONAL) >= FIRST_SOURCE_VCC
                || columns.get(3).contains(READS_VCC);
        boolean writes = first >= 0 && first < FIRST_SOURCE_VCC;
        return Effects.of(reads ? Implicit.VCC.bit() : 0, writes ? Implicit.VCC.bit() : 0, 0, Traffic.NONE);
    }

    private static List<Effects.Rule> rules(EffectCompiler effects, List<String> fields, List<String> operands) {
        List<Effects.Rule> rules = new ArrayList<>();
        // The entries of a list share one operand, so one that is used otherwise than the first needs a rule.
        int list = fields.indexOf("vaddr");
        for (int value = list + 1; value <= list + fields.size() - operands.size(); value++) {
            int use = effects.usual().use(fields.get(value));
            if (use != effects.usual().use(fields.get(list))) {
                rules.add(new Effects.Rule(0, 0, value, use));
            }
        }
        rules.addAll(effects.rules(fields));
        return rules;
    }

    private void addRules(List<Effects.Rule> rules, Item form) {
        form.number(rules.size());
        for (Effects.Rule rule : rules) {
            form.number(rule.mask()).number(rule.match()).number(rule.value()).number(rule.result());
            counters |= rule.value() == Effects.Rule.WHOLE ? Effects.counters(rule.result()) : 0;
        }
    }

    private List<Integer> operands(List<String> texts, EncodingDeclaration layout, Facts facts, boolean shorthand) {
        List<Integer> records = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            List<String> words = new ArrayList<>(Tables.split(texts.get(i), " "));
            if (words.remove(OPTIONAL) && shorthand) {
                continue;
            }
            // A compare that writes exec may throw its other result away, by naming a register that cannot be written.
            boolean discards = (Effects.writes(facts.effects()) & Implicit.EXEC.bit()) != 0
                    && facts.get("unit", "").equals("vector-alu");
            records.add(image.add(operandCompiler.compile(words, layout, facts.use(field(words, i)), discards)));
        }
        return records;
    }

    /** Adds modifiers such as {@code offset:0..4095!} to the item, and returns the ids of the required ones. */
    private long modifiers(List<String> words, EncodingDeclaration layout, Item form) {
        long required = 0;
        form.number(words.size());
        for (String word : words) {
            List<String> sides = Tables.split(word.replace("!", "").replace("*", "") + ":", ":");
            String name = Tables.split(sides.get(0), ".").get(0);
            String values = sides.get(1);
            Field field = layout.field(sides.get(0));
            Range range = values.contains("..")
                    ? OperandCompiler.range(values)
                    : Range.of(0, field.bias() != 0 ? 1 : field.range().high());
            boolean list = values.startsWith("[");
            Item item = new Item()
                    .text(name)
                    .number(vocabulary.modifierId(name))
                    .field(field)
                    .number(layout.rank(name));
            item.range(range)
                    .text(list || values.contains("..") ? "" : values)
                    .numbers(list ? elements(values) : List.of());
            item.number(word.endsWith("!") || word.endsWith("*") ? 1 : 0);
            form.number(image.add(item));
            required |= word.endsWith("!") ? 1L << vocabulary.modifierId(name) : 0;
        }
        return required;
    }

    private static List<Integer> elements(String list) {
        return Tables.split(list.substring(1, list.length() - 1), ",").stream()
                .map(text ->
                        text.equals("-") ? Modifier.IGNORED : text.equals("x") ? Modifier.ZERO : Integer.parseInt(text))
                .toList();
    }
}
