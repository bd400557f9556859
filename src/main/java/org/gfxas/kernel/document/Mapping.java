package org.gfxas.kernel.document;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Keys with their values, in the order in which they were read. The typed getters take a wrong type for absence. */
public record Mapping(List<Entry> entries, int position) implements Node {
    /** One key with its value. */
    public record Entry(Scalar key, Node value) {}

    public Mapping {
        entries = List.copyOf(entries);
    }

    public @Nullable Node get(String key) {
        for (Entry entry : entries) {
            if (entry.key().text().equals(key)) {
                return entry.value();
            }
        }
        return null;
    }

    public boolean has(String key) {
        return get(key) != null;
    }

    public OptionalLong integer(String key) {
        return get(key) instanceof Scalar scalar && scalar.isInteger()
                ? OptionalLong.of(scalar.bits())
                : OptionalLong.empty();
    }

    public Optional<String> string(String key) {
        return get(key) instanceof Scalar scalar && scalar.type() == Scalar.Type.STRING
                ? Optional.of(scalar.text())
                : Optional.empty();
    }

    public List<Node> items(String key) {
        return get(key) instanceof Sequence sequence ? sequence.items() : List.of();
    }

    /** Where the key's value stands, or the mapping itself if it has no such key. */
    public int position(String key) {
        Node value = get(key);
        return value != null ? value.position() : position;
    }
}
