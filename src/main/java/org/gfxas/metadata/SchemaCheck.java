package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.ScalarTyping;
import org.gfxas.document.Sequence;
import org.gfxas.text.Printable;

/**
 * Holds a document against a schema. Every departure is an error, except that a key of the author's own which is a
 * near miss of a standard one is a finding of {@link Check#METADATA_KEY}.
 */
final class SchemaCheck {
    private static final int MOST_CHOICES_SHOWN = 7;

    private final Reporter reporter;

    SchemaCheck(Reporter reporter) {
        this.reporter = reporter;
    }

    /** The node with each scalar given the type that the schema asks for, so that an argument can be named "true". */
    Node conform(Node node, Shape shape, String name) {
        if (shape instanceof Shape.Fields fields) {
            return node instanceof Mapping mapping ? fields(mapping, fields) : mismatch(node, name, "keys with values");
        }
        if (shape instanceof Shape.Items items) {
            return node instanceof Sequence sequence ? items(sequence, items, name) : mismatch(node, name, "a list");
        }
        if (shape instanceof Shape.Text text) {
            return text(node, text.choices(), name);
        }
        if (shape instanceof Shape.Int integer) {
            return integer(node, integer.bits(), name);
        }
        return shape instanceof Shape.Bool ? flag(node, name) : node;
    }

    @SuppressWarnings("ReferenceEquality") // Most nodes conform as they are, and are not copied.
    private Mapping fields(Mapping mapping, Shape.Fields shape) {
        List<Mapping.Entry> given = mapping.entries();
        List<Mapping.Entry> changed = null;
        for (int i = 0; i < given.size(); i++) {
            Mapping.Entry entry = given.get(i);
            Shape.Key key = shape.key(entry.key().text());
            Node value = key == null ? entry.value() : conform(entry.value(), key.shape(), key.name());
            if (key == null) {
                unknownKey(entry.key(), shape);
            } else if (value != entry.value()) {
                changed = changed != null ? changed : new ArrayList<>(given);
                changed.set(i, new Mapping.Entry(entry.key(), value));
            }
        }
        for (Shape.Key key : shape.keys()) {
            if (key.required() && !mapping.has(key.name())) {
                error(mapping, describe(mapping, shape) + " lacks the required key " + key.name());
            }
        }
        return changed == null ? mapping : new Mapping(changed, mapping.position());
    }

    private void unknownKey(Scalar key, Shape.Fields shape) {
        List<String> names = new ArrayList<>();
        for (Shape.Key known : shape.keys()) {
            names.add(known.name());
        }
        String text = "unknown " + shape.noun() + " key " + Printable.quote(key.text());
        if (!shape.open()) {
            reporter.report(Message.error(key.position(), text).suggesting(key.text(), names));
        } else if (Spelling.nearest(key.text(), names).isPresent()) {
            reporter.report(Message.of(Check.METADATA_KEY, key.position(), "runtimes ignore the " + text)
                    .suggesting(key.text(), names));
        }
    }

    private static String describe(Mapping mapping, Shape.Fields shape) {
        for (Shape.Key key : shape.keys()) {
            if (key.modelName().equals(Keys.NAME) && mapping.get(key.name()) instanceof Scalar name) {
                return shape.noun() + " " + Printable.quote(name.text());
            }
        }
        return "the " + shape.noun();
    }

    private Sequence items(Sequence sequence, Shape.Items shape, String name) {
        if (shape.length() != 0 && sequence.items().size() != shape.length()) {
            error(
                    sequence,
                    name + " must have " + shape.length() + " items, not "
                            + sequence.items().size());
        }
        String itemName = "an item of " + name;
        List<Node> items = new ArrayList<>(sequence.items().size());
        for (Node item : sequence.items()) {
            items.add(conform(item, shape.item(), itemName));
        }
        return new Sequence(items, sequence.position());
    }

    private Node text(Node node, List<String> choices, String name) {
        if (!(node instanceof Scalar scalar)) {
            return mismatch(node, name, "a string");
        }
        if (!choices.isEmpty() && !choices.contains(scalar.text())) {
            int shown = Math.min(choices.size(), MOST_CHOICES_SHOWN);
            String list = "; it can be " + String.join(", ", choices.subList(0, shown))
                    + (shown < choices.size() ? " and others" : "");
            reporter.report(Message.error(node.position(), "unknown " + name + " " + Printable.quote(scalar.text()))
                    .suggesting(scalar.text(), choices, list));
        }
        return scalar.type() == Scalar.Type.STRING ? scalar : Scalar.string(scalar.text(), scalar.position());
    }

    private Node integer(Node node, int bits, String name) {
        Node typed = node;
        if (node instanceof Scalar scalar && scalar.type() == Scalar.Type.STRING) {
            typed = ScalarTyping.integer(scalar.text(), scalar.position()).orElse(scalar);
        }
        if (!(typed instanceof Scalar scalar) || !scalar.isInteger()) {
            return mismatch(node, name, "an integer");
        }
        return bits == Long.SIZE || scalar.bits() >>> bits == 0
                ? scalar
                : mismatch(node, name, "0 to " + ((1L << bits) - 1));
    }

    private Node flag(Node node, String name) {
        Optional<Scalar> flag =
                node instanceof Scalar scalar ? ScalarTyping.bool(scalar.text(), scalar.position()) : Optional.empty();
        return flag.isPresent() ? flag.get() : mismatch(node, name, "true or false");
    }

    private Node mismatch(Node node, String name, String wanted) {
        String found = "keys with values";
        if (node instanceof Scalar scalar) {
            found = Printable.quote(scalar.text());
        } else if (node instanceof Sequence sequence) {
            found = sequence.items().isEmpty() ? "nothing" : "a list";
        }
        error(node, name + " must be " + wanted + ", found " + found);
        return node;
    }

    private void error(Node node, String text) {
        reporter.report(Message.error(node.position(), text));
    }
}
