package org.gfxas.document;

import java.util.List;

/** Prints a document for an {@code .amdgpu_metadata} block, so that gfxas and every LLVM read the same values back. */
public final class YamlWriter {
    private static final String STEP = "  ";

    private final StringBuilder text = new StringBuilder("---\n");

    private YamlWriter() {}

    /** The lines from {@code ---} to {@code ...}. */
    public static String write(Node document) {
        YamlWriter writer = new YamlWriter();
        writer.node(document, "");
        return writer.text.append("...\n").toString();
    }

    /** Starts where the text ends, and indents any further lines. */
    private void node(Node node, String indent) {
        if (isInline(node)) {
            inline(node);
            text.append('\n');
        } else if (node instanceof Mapping mapping) {
            entries(mapping.entries(), indent);
        } else if (node instanceof Sequence sequence) {
            items(sequence.items(), indent);
        }
    }

    private void entries(List<Mapping.Entry> entries, String indent) {
        for (int i = 0; i < entries.size(); i++) {
            Mapping.Entry entry = entries.get(i);
            text.append(i == 0 ? "" : indent).append(spell(entry.key()));
            text.append(isInline(entry.value()) ? ": " : ":\n" + indent + STEP);
            node(entry.value(), indent + STEP);
        }
    }

    private void items(List<Node> items, String indent) {
        for (int i = 0; i < items.size(); i++) {
            text.append(i == 0 ? "" : indent).append("- ");
            node(items.get(i), indent + STEP);
        }
    }

    private static boolean isInline(Node node) {
        if (node instanceof Sequence sequence) {
            for (Node item : sequence.items()) {
                if (!(item instanceof Scalar scalar && scalar.isInteger())) {
                    return false;
                }
            }
        }
        return !(node instanceof Mapping mapping) || mapping.entries().isEmpty();
    }

    private void inline(Node node) {
        if (node instanceof Scalar scalar) {
            text.append(tag(scalar)).append(spell(scalar));
        } else if (node instanceof Sequence sequence) {
            text.append('[');
            for (int i = 0; i < sequence.items().size(); i++) {
                text.append(i == 0 ? "" : ", ");
                inline(sequence.items().get(i));
            }
            text.append(']');
        } else {
            text.append("{}");
        }
    }

    /** Quotes do not make a string for LLVM; only a tag does. */
    private static String tag(Scalar scalar) {
        return switch (scalar.type()) {
            case NIL -> "!nil ";
            case STRING, BINARY ->
                ScalarTyping.LLVM_19.type(scalar.text(), scalar.position()).type() == Scalar.Type.STRING ? "" : "!str ";
            case SIGNED, UNSIGNED, BOOLEAN, REAL -> "";
        };
    }

    private static String spell(Scalar scalar) {
        return switch (scalar.type()) {
            case NIL -> "\"\"";
            case SIGNED -> Long.toString(scalar.bits());
            case UNSIGNED -> Long.toUnsignedString(scalar.bits());
            case BOOLEAN -> Boolean.toString(scalar.bits() != 0);
            case REAL -> Double.toString(scalar.real());
            // Only double quotes hide a comment sign from the assembler's scanner.
            case STRING, BINARY -> isPlain(scalar.text()) ? scalar.text() : YamlQuoting.doubleQuoted(scalar.text());
        };
    }

    private static boolean isPlain(String word) {
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || c == '_' || c == '.' || (c == '-' && i > 0))) {
                return false;
            }
        }
        return !word.isEmpty() && !word.startsWith("...") && !word.startsWith(".end_");
    }
}
