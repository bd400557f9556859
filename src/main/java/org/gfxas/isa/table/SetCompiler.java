package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.isa.Field;
import org.gfxas.isa.Property;
import org.gfxas.isa.Suffix;

/** Compiles the image of one instruction set. */
final class SetCompiler {
    private record Definition(String mnemonic, List<List<String>> signature, int opcode, Effects.Facts facts) {}

    private final Tables tables;
    private final Sets sets;
    private final Sets.Set set;
    private final ImageWriter image = new ImageWriter();
    private final Map<String, EncodingDeclaration> layouts;
    private final Vocabulary vocabulary;
    private final FormCompiler forms;
    private final Map<String, Integer> instructions = new TreeMap<>();
    /** For each encoding and opcode, the records of the instructions that have it. */
    private final Map<String, Set<Integer>> opcodes = new TreeMap<>();

    SetCompiler(Tables tables, Sets sets, Sets.Set set) {
        this.tables = tables;
        this.sets = sets;
        this.set = set;
        layouts = EncodingDeclaration.readAll(tables, sets, set);
        vocabulary = new Vocabulary(tables, sets, set, image);
        forms = new FormCompiler(image, layouts, vocabulary, new OperandCompiler(tables));
    }

    byte[] compile(Effects effects) {
        properties();
        Map<String, List<List<String>>> signatures = signatures();
        Map<String, Definition> definitions = new HashMap<>();
        for (List<String> row : tables.rows("instructions")) {
            for (String cell : Tables.from(row, 2)) {
                List<String> sides = Tables.split(cell, "=");
                if (sets.include(sides.get(0), set)) {
                    List<List<String>> signature = Objects.requireNonNull(signatures.get(row.get(1)), row.get(1));
                    Definition definition = new Definition(
                            row.get(0), signature, Integer.parseInt(sides.get(1)), effects.of(row.get(0), set));
                    definitions.put(row.get(0), definition);
                    define(definition);
                }
            }
        }
        for (List<String> row : tables.rows("aliases.tbl")) {
            if (sets.include(row.get(2), set)) {
                Definition meaning = Objects.requireNonNull(definitions.get(Suffix.strip(row.get(1))), row.get(1));
                instructions.put(row.get(0), record(meaning, shapes(meaning, Suffix.of(row.get(1)))));
            }
        }
        instructions.forEach((name, record) -> image.put("instruction " + name, record));
        encodings();
        return image.bytes();
    }

    List<String> catalogKeys() {
        List<String> keys = new ArrayList<>(vocabulary.catalogKeys());
        instructions.keySet().forEach(name -> keys.add("instruction " + name));
        return keys;
    }

    private void properties() {
        Map<Property, Integer> values = new HashMap<>();
        for (List<String> row : tables.rows("sets.tbl", "property")) {
            if (sets.include(row.get(2), set)) {
                values.put(Tables.constant(Property.class, row.get(0)), Integer.valueOf(row.get(1)));
            }
        }
        image.put(
                "properties",
                new Item()
                        .numbers(Arrays.stream(Property.values())
                                .map(p -> values.getOrDefault(p, 0))
                                .toList()));
    }

    private Map<String, List<List<String>>> signatures() {
        Map<String, List<List<String>>> signatures = new HashMap<>();
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row : tables.rows("signatures")) {
            if (row.get(0).startsWith("@")) {
                rows = new ArrayList<>();
                signatures.put(row.get(0), rows);
            } else if (sets.include(row.get(0), set)) {
                rows.add(row);
            }
        }
        return signatures;
    }

    private void define(Definition definition) {
        List<FormCompiler.Shape> shapes = shapes(definition, Suffix.NONE);
        int record = record(definition, shapes);
        instructions.put(definition.mnemonic(), record);
        for (FormCompiler.Shape shape : shapes) {
            String opcode = shape.layout().name() + " " + (definition.opcode() + shape.opcodeOffset());
            opcodes.computeIfAbsent(opcode, key -> new LinkedHashSet<>()).add(record);
        }
    }

    /** The forms in the encodings that have this suffix, or in all. */
    private List<FormCompiler.Shape> shapes(Definition definition, Suffix suffix) {
        return definition.signature().stream()
                .flatMap(row -> forms.compile(row, definition.facts()).stream())
                .filter(shape -> suffix == Suffix.NONE || shape.layout().suffix() == suffix)
                .toList();
    }

    private int record(Definition definition, List<FormCompiler.Shape> shapes) {
        Effects.Facts facts = definition.facts();
        Item item =
                new Item().text(definition.mnemonic()).constant(facts.unit()).constant(facts.operation());
        item.number(facts.reads()).number(facts.writes());
        if (facts.layout().isEmpty()) {
            item.number(0);
        } else {
            item.number(1)
                    .number(image.add(Objects.requireNonNull(layouts.get(facts.layout()), facts.layout())
                            .item()));
        }
        item.number(shapes.size());
        for (FormCompiler.Shape shape : shapes) {
            int[] template = shape.template().clone();
            Field op = shape.layout().find("op");
            if (op != null) {
                op.put(template, definition.opcode() + shape.opcodeOffset());
            }
            item.numbers(template).number(shape.record());
        }
        return image.add(item);
    }

    private void encodings() {
        layouts.values().forEach(layout -> image.put("layout " + layout.name(), layout.item()));
        opcodes.forEach((opcode, records) -> image.put("opcode " + opcode, new Item().numbers(records)));
        List<EncodingDeclaration> encodings = layouts.values().stream()
                .filter(EncodingDeclaration::encodesInstructions)
                .toList();
        Item index = new Item().number(encodings.size());
        encodings.forEach(layout -> layout.addFirstWordTo(index).number(image.add(layout.item())));
        image.put("encodings", index);
    }
}
