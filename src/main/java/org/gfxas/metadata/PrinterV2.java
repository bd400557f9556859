package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
import org.gfxas.document.YamlQuoting;
import org.jspecify.annotations.Nullable;

/** Prints v2 metadata as LLVM 14 does: keys in the schema's order, values in one column, and defaults left out. */
final class PrinterV2 {
    private static final int KEY_WIDTH = 16;
    private static final String STEP = "  ";
    private static final Mapping NO_KEYS = new Mapping(List.of(), Message.NOWHERE);

    private final StringBuilder text = new StringBuilder("---\n");

    private PrinterV2() {}

    /** The document conforms to {@link SchemaV2}. */
    static String print(Mapping document) {
        PrinterV2 printer = new PrinterV2();
        printer.fields(document, SchemaV2.ROOT, "", "");
        return printer.text.append("...\n").toString();
    }

    private void fields(Mapping mapping, Shape.Fields shape, String firstIndent, String indent) {
        String prefix = firstIndent;
        for (Shape.Key key : shape.keys()) {
            Node value = mapping.get(key.name());
            if (isPrinted(key, value)) {
                text.append(prefix).append(key.name()).append(':');
                value(key, value, indent + STEP);
                prefix = indent;
            }
        }
    }

    private void value(Shape.Key key, @Nullable Node value, String indent) {
        if (key.shape() instanceof Shape.Fields fields) {
            text.append('\n');
            fields(value instanceof Mapping mapping ? mapping : NO_KEYS, fields, indent, indent);
        } else if (key.shape() instanceof Shape.Items items
                && value instanceof Sequence list
                && !(items.item() instanceof Shape.Int)) {
            text.append('\n');
            blockItems(list, items.item(), indent);
        } else {
            text.append(" ".repeat(Math.max(1, KEY_WIDTH - key.name().length())))
                    .append(inline(value))
                    .append('\n');
        }
    }

    private void blockItems(Sequence list, Shape shape, String indent) {
        for (Node item : list.items()) {
            if (shape instanceof Shape.Fields fields) {
                fields((Mapping) item, fields, indent + "- ", indent + STEP);
            } else {
                text.append(indent).append("- ").append(inline(item)).append('\n');
            }
        }
    }

    private static String inline(@Nullable Node value) {
        if (value instanceof Sequence list) {
            List<String> items = new ArrayList<>();
            for (Node item : list.items()) {
                items.add(inline(item));
            }
            return "[ " + String.join(", ", items) + " ]";
        }
        if (!(value instanceof Scalar scalar)) {
            return "0";
        }
        if (scalar.type() == Scalar.Type.BOOLEAN) {
            return Boolean.toString(scalar.bits() != 0);
        }
        return scalar.isInteger() ? Long.toUnsignedString(scalar.bits()) : YamlQuoting.quoteIfNeeded(scalar.text());
    }

    private static boolean isPrinted(Shape.Key key, @Nullable Node value) {
        if (key.required() || key.name().equals(SchemaV2.CODE_PROPS)) {
            return true;
        }
        if (value instanceof Mapping mapping && key.shape() instanceof Shape.Fields fields) {
            return key.name().equals(SchemaV2.DEBUG_PROPS)
                    ? !mapping.items(SchemaV2.DEBUGGER_VERSION).isEmpty()
                    : hasPrintedKey(mapping, fields);
        }
        if (value instanceof Sequence list) {
            return !list.items().isEmpty();
        }
        if (!(value instanceof Scalar scalar) || key.name().equals(SchemaV2.VALUE_TYPE)) {
            return false;
        }
        long absent = key.shape() instanceof Shape.Int integer ? integer.absent() : 0;
        return scalar.type() == Scalar.Type.STRING ? !scalar.text().isEmpty() : scalar.bits() != absent;
    }

    private static boolean hasPrintedKey(Mapping mapping, Shape.Fields shape) {
        for (Shape.Key key : shape.keys()) {
            if (isPrinted(key, mapping.get(key.name()))) {
                return true;
            }
        }
        return false;
    }
}
