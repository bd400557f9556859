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
import java.util.TreeSet;
import java.util.function.Function;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Field;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.Suffix;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;

/**
 * Compiles the image of one instruction set, from tables that speak of all sets at once. The row
 * {@code v_mul_f32 @v_add_f32 gfx8..gfx9=5} becomes two entries: "instruction v_mul_f32" for the encoder, and
 * "opcode vop2 5" for the decoder. Both lead to one record, with a form for each row that the signature has for the set.
 */
final class SetCompiler {
    private record InstructionRow(String mnemonic, List<List<String>> signature, int opcode, List<EffectRow> effects) {}

    private static final int BANKS = 4;

    /** Marks an alias that a listing shows as it was written. A disassembly shows its meaning, as for any alias. */
    private static final String KEEPS_NAME = "keeps-name";

    private final Tables tables;
    private final Sets sets;
    private final Sets.Set set;
    private final ImageWriter image = new ImageWriter();
    private final Map<String, EncodingDeclaration> layouts;
    private final Vocabulary vocabulary;
    private final FormCompiler forms;
    private final HazardCompiler hazards;
    private final Map<String, Integer> instructions = new TreeMap<>();
    /** For each encoding and opcode, the records of the instructions that have it. */
    private final Map<String, Set<Integer>> opcodes = new TreeMap<>();
    /** By encoding and constant bits, the instruction that has them. */
    private final Map<String, String> owners = new HashMap<>();
    /** The instructions that do nothing but wait or idle. */
    private final Set<String> waits = new TreeSet<>();

    /** Takes the patterns of hazards.tbl that fit each mnemonic. */
    SetCompiler(Tables tables, Sets sets, Sets.Set set, Function<String, Set<String>> hazardPatterns) {
        this.tables = tables;
        this.sets = sets;
        this.set = set;
        layouts = EncodingDeclaration.readAll(tables, sets, set);
        vocabulary = new Vocabulary(tables, sets, set, image);
        forms = new FormCompiler(image, layouts, vocabulary, new OperandCompiler(tables));
        hazards = new HazardCompiler(tables, sets, set, image, hazardPatterns);
    }

    /** Takes the rows of effects.tbl that fit each mnemonic. */
    byte[] compile(Function<String, List<EffectRow>> effects) {
        properties();
        Map<String, List<List<String>>> signatures = signatures();
        Map<String, InstructionRow> definitions = new HashMap<>();
        for (List<String> row : tables.rows("instructions")) {
            for (String cell : Tables.from(row, 2)) {
                List<String> sides = Tables.split(cell, "=");
                if (sets.include(sides.get(0), set)) {
                    List<List<String>> signature = Objects.requireNonNull(signatures.get(row.get(1)), row.get(1));
                    List<EffectRow> rows = effects.apply(row.get(0)).stream()
                            .filter(effect -> sets.include(effect.sets, set))
                            .toList();
                    InstructionRow definition =
                            new InstructionRow(row.get(0), signature, Integer.parseInt(sides.get(1)), rows);
                    definitions.put(row.get(0), definition);
                    define(definition);
                }
            }
        }
        for (List<String> row : tables.rows("aliases.tbl")) {
            if (sets.include(row.get(2), set)) {
                InstructionRow meaning = Objects.requireNonNull(definitions.get(Suffix.strip(row.get(1))), row.get(1));
                String listed = row.contains(KEEPS_NAME) ? row.get(0) : meaning.mnemonic();
                instructions.put(row.get(0), record(listed, meaning, shapes(meaning, Suffix.of(row.get(1)))));
            }
        }
        instructions.forEach((name, record) -> image.put("instruction " + name, record));
        encodings();
        counters();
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
        int vgprs = values.getOrDefault(Property.VGPRS, 0);
        Processor processor = Processor.named(set.processors().get(0));
        values.put(Property.SGPRS, processor.addressableSgprs());
        values.put(Property.VGPR_REACH, processor.has(Feature.VGPRS_1024) ? BANKS * vgprs : vgprs);
        values.put(Property.AGPRS, processor.has(Feature.AGPRS) ? vgprs : 0);
        values.put(Property.WAVE32, processor.has(Feature.WAVE32) ? 1 : 0);
        values.put(Property.WAVE64, processor.has(Feature.WAVE64) ? 1 : 0);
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

    private void define(InstructionRow definition) {
        List<FormCompiler.FormTemplate> shapes = shapes(definition, Suffix.NONE);
        int record = record(definition.mnemonic(), definition, shapes);
        instructions.put(definition.mnemonic(), record);
        for (FormCompiler.FormTemplate shape : shapes) {
            String opcode = shape.layout().name() + " " + (definition.opcode() + shape.opcodeOffset());
            opcodes.computeIfAbsent(opcode, key -> new LinkedHashSet<>()).add(record);
            String owner = owners.putIfAbsent(opcode + Arrays.toString(shape.template()), definition.mnemonic());
            if (owner != null && !owner.equals(definition.mnemonic())) {
                throw new IllegalArgumentException(owner + " and " + definition.mnemonic() + " are both " + opcode
                        + ", so the one that LLVM's disassembler does not print belongs in aliases.tbl");
            }
        }
    }

    /** The forms in the encodings that have this suffix, or in all. */
    private List<FormCompiler.FormTemplate> shapes(InstructionRow definition, Suffix suffix) {
        return definition.signature().stream()
                .flatMap(row -> forms.compile(row, definition.effects()).stream())
                .filter(shape -> suffix == Suffix.NONE || shape.layout().suffix() == suffix)
                .toList();
    }

    private int record(String listed, InstructionRow definition, List<FormCompiler.FormTemplate> shapes) {
        Facts facts = new Facts();
        definition.effects().stream().filter(row -> row.conditions.isEmpty()).forEach(row -> facts.add(row.facts));
        String unit = facts.get("unit", "");
        if (unit.isEmpty()) {
            throw new IllegalArgumentException("effects.tbl gives " + definition.mnemonic() + " no unit");
        }
        Item item = new Item()
                .text(listed)
                .constant(Tables.constant(Unit.class, unit))
                .constant(Tables.constant(Operation.class, facts.get("does", "other")));
        String layout = facts.get("layout", "");
        if (layout.isEmpty()) {
            item.number(0);
        } else {
            item.number(1).number(image.add(layout(layout).item()));
            if (facts.get("does", "").equals("wait") || (facts.traits() & Trait.IDLES.bit()) != 0) {
                waits.add(definition.mnemonic());
            }
        }
        item.number(shapes.size());
        for (FormCompiler.FormTemplate shape : shapes) {
            int[] template = shape.template().clone();
            Field op = shape.layout().find("op");
            if (op != null) {
                op.put(template, definition.opcode() + shape.opcodeOffset());
            }
            item.numbers(template)
                    .number(hazards.roles(definition.mnemonic(), unit, shape))
                    .number(shape.record());
        }
        return image.add(item);
    }

    private EncodingDeclaration layout(String name) {
        return Objects.requireNonNull(layouts.get(name), name);
    }

    /** A counter is as wide as its field in a wait for several, or else in the wait for it alone. */
    private void counters() {
        List<Integer> limits = new ArrayList<>();
        for (Counter counter : Counter.values()) {
            Field field = layout("depctr").find(counter.fieldNames().get(0));
            if (field == null && (forms.counters() & counter.bit()) != 0) {
                Field shared = layout("waitcnt").find(counter.text());
                field = shared != null ? shared : layout(counter.text()).field(counter.text());
            }
            limits.add(field == null ? 0 : (1 << field.totalWidth()) - 1);
        }
        image.put("counters", new Item().numbers(limits));
        image.put("waits", new Item().texts(List.copyOf(waits)));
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
