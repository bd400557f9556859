package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.isa.Field;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.Range;
import org.gfxas.isa.Suffix;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;

/** Compiles the rows of signatures for one set: {@code SETS ENCODING [SUFFIX] | OPERANDS | MODIFIERS | CONSTANTS}. */
final class FormCompiler {
    /** A form that lacks only its opcode. {@code record} refers to all but its template. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Shape(EncodingDeclaration layout, int[] template, int opcodeOffset, int record) {}

    private static final String OPTIONAL = "optional";
    /** A {@code vcc} before this place is a result, and from it on a source. */
    private static final int FIRST_SOURCE_VCC = 2;

    private final ImageWriter image;
    private final Map<String, EncodingDeclaration> layouts;
    private final Vocabulary vocabulary;
    private final OperandCompiler operandCompiler;
    private final Map<List<Object>, List<Shape>> compiled = new HashMap<>();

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

    /** The row's form, and its shorthand if it has optional operands. */
    List<Shape> compile(List<String> row, Effects.Facts facts) {
        return compiled.computeIfAbsent(List.of(row, facts), key -> {
            List<List<String>> columns = new ArrayList<>();
            for (String column : Tables.split(String.join(" ", row) + "||", "|")) {
                columns.add(
                        column.isBlank() ? List.of() : Tables.split(column.strip(), columns.size() == 1 ? ", " : " "));
            }
            Shape full = shape(columns, facts, false);
            return row.contains(OPTIONAL) || row.contains(OPTIONAL + ",")
                    ? List.of(full, shape(columns, facts, true))
                    : List.of(full);
        });
    }

    private Shape shape(List<List<String>> columns, Effects.Facts facts, boolean shorthand) {
        List<String> head = columns.get(0);
        EncodingDeclaration layout = layouts.get(head.get(1));
        if (layout == null || !layout.encodesInstructions()) {
            throw new IllegalArgumentException("the set has no encoding " + head.get(1));
        }
        Item item =
                new Item().number(image.add(layout.item())).numbers(operands(columns.get(1), layout, facts, shorthand));
        long required = modifiers(columns.get(2), layout, item);
        int[] template = layout.blank();
        long traits = facts.traits() | (shorthand ? Trait.SHORTHAND.bit() : 0);
        traits |= shorthand && columns.get(1).lastIndexOf("vcc " + OPTIONAL) >= FIRST_SOURCE_VCC
                ? Trait.READS_VCC.bit()
                : 0;
        int suffixes = layout.suffix().bit();
        int opcodeOffset = 0;
        for (String word : columns.get(3)) {
            List<String> sides = Tables.split(word, "=");
            if (word.startsWith("op+") || word.startsWith("op-")) {
                opcodeOffset = Integer.parseInt(word.substring(2));
            } else if (sides.size() == 1) {
                traits |= Tables.constant(Trait.class, word).bit();
            } else if (sides.get(0).equals("suffixes")) {
                suffixes = Tables.split(sides.get(1), "/").stream()
                        .mapToInt(text -> Suffix.of(text).bit())
                        .sum();
            } else {
                layout.field(sides.get(0)).put(template, Integer.parseInt(sides.get(1)));
            }
        }
        item.constant(head.size() > 2 ? Suffix.of(head.get(2)) : Suffix.NONE).number(suffixes | Suffix.NONE.bit());
        return new Shape(
                layout, template, opcodeOffset, image.add(item.number(required).number(traits)));
    }

    private List<Integer> operands(
            List<String> texts, EncodingDeclaration layout, Effects.Facts facts, boolean shorthand) {
        List<Integer> records = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            List<String> words = new ArrayList<>(Tables.split(texts.get(i), " "));
            if (words.remove(OPTIONAL) && shorthand) {
                continue;
            }

            String usual = words.get(0).equals("vcc") && i < FIRST_SOURCE_VCC ? "w" : "r";
            String access = facts.access().getOrDefault(words.get(0), usual);
            int use = (access.contains("r") ? Use.READ : 0)
                    | (access.contains("w") ? Use.WRITE : 0)
                    | (access.contains("?") ? Use.LOOSE : 0)
                    | Use.inSlot(
                            Integer.parseInt(facts.access().getOrDefault(words.get(0) + ".slot", "" + Use.NO_SLOT)));
            // A compare that writes exec may throw its other result away, by naming a register that cannot be written.
            boolean discards = facts.unit().isVectorAlu() && (facts.writes() & Implicit.EXEC.bit()) != 0;
            records.add(image.add(operandCompiler.compile(words, layout, use, discards)));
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
