package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
import org.gfxas.elf.Rounding;
import org.jspecify.annotations.Nullable;

/** Gives v2 metadata the model's keys and words, and works out the offsets that v2 leaves to the reader. */
final class TranslatorV2 {
    private TranslatorV2() {}

    /** Keeps positions, and leaves out whatever does not conform to {@link SchemaV2}. */
    static Mapping translate(Mapping document) {
        return new Mapping(entries(document, SchemaV2.ROOT), document.position());
    }

    private static List<Mapping.Entry> entries(Mapping mapping, Shape.Fields shape) {
        List<Mapping.Entry> entries = new ArrayList<>();
        for (Mapping.Entry entry : mapping.entries()) {
            Shape.Key key = shape.key(entry.key().text());
            if (key == null) {
                continue;
            }
            if (key.shape() instanceof Shape.Fields group && entry.value() instanceof Mapping members) {
                entries.addAll(entries(members, group));
                continue;
            }
            Node value = key.modelName().isEmpty() ? null : value(entry.value(), key);
            if (value != null) {
                entries.add(new Mapping.Entry(
                        Scalar.string(key.modelName(), entry.key().position()), value));
            }
        }
        return entries;
    }

    private static @Nullable Node value(Node value, Shape.Key key) {
        if (value instanceof Sequence list
                && key.shape() instanceof Shape.Items items
                && items.item() instanceof Shape.Fields fields) {
            return mappings(list, fields, key.modelName().equals(Keys.ARGS));
        }
        if (value instanceof Scalar scalar
                && key.shape() instanceof Shape.Text text
                && !text.choices().isEmpty()) {
            return scalar.text().equals("Default") ? null : Scalar.string(snakeCase(scalar.text()), scalar.position());
        }
        return value;
    }

    private static Sequence mappings(Sequence list, Shape.Fields shape, boolean areArguments) {
        List<Node> items = new ArrayList<>();
        long end = 0;
        for (Node item : list.items()) {
            if (item instanceof Mapping mapping) {
                List<Mapping.Entry> entries = entries(mapping, shape);
                int position = mapping.position();
                if (areArguments) {
                    long offset = Rounding.alignTo(
                            end, mapping.integer(SchemaV2.ALIGN).orElse(1));
                    entries.add(
                            new Mapping.Entry(Scalar.string(Keys.OFFSET, position), Scalar.integer(offset, position)));
                    end = offset + mapping.integer(SchemaV2.SIZE).orElse(0);
                }
                items.add(new Mapping(entries, position));
            }
        }
        return new Sequence(items, list.position());
    }

    private static String snakeCase(String word) {
        String regular = word.replace("MultiGrid", "Multigrid");
        StringBuilder snake = new StringBuilder();
        for (int i = 0; i < regular.length(); i++) {
            char c = regular.charAt(i);
            snake.append(i > 0 && Character.isUpperCase(c) ? "_" : "").append(Character.toLowerCase(c));
        }
        return snake.toString();
    }
}
