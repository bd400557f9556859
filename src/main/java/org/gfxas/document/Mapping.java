package org.gfxas.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Keys with their values, in the order in which they were read. The typed getters take a wrong type for absence. */
public final class Mapping implements Node {
    /** With more keys than any schema has, a search through them for each finding would be slow. */
    private static final int MOST_SEARCHED = 64;

    private final List<Entry> entries;

    /** Of each key. Checks ask every argument of every kernel for a dozen keys, most of them absent. */
    private final int[] hashes;

    private final int position;
    private final @Nullable Map<String, Node> index;

    /** One key with its value. */
    public record Entry(Scalar key, Node value) {}

    public Mapping(List<Entry> entries, int position) {
        this.entries = List.copyOf(entries);
        this.position = position;
        hashes = new int[entries.size()];
        for (int i = 0; i < hashes.length; i++) {
            hashes[i] = entries.get(i).key().text().hashCode();
        }
        this.index = entries.size() > MOST_SEARCHED ? indexOf(entries) : null;
    }

    private static Map<String, Node> indexOf(List<Entry> entries) {
        Map<String, Node> values = new HashMap<>();
        for (Entry entry : entries) {
            values.putIfAbsent(entry.key().text(), entry.value());
        }
        return values;
    }

    public List<Entry> entries() {
        return entries;
    }

    @Override
    public int position() {
        return position;
    }

    public @Nullable Node get(String key) {
        if (index != null) {
            return index.get(key);
        }
        int hash = key.hashCode();
        for (int i = 0; i < hashes.length; i++) {
            if (hashes[i] == hash && keyAt(i).equals(key)) {
                return entries.get(i).value();
            }
        }
        return null;
    }

    boolean repeatsKey() {
        if (index != null) {
            return index.size() < hashes.length;
        }
        for (int i = 1; i < hashes.length; i++) {
            for (int earlier = 0; earlier < i; earlier++) {
                if (hashes[earlier] == hashes[i] && keyAt(earlier).equals(keyAt(i))) {
                    return true;
                }
            }
        }
        return false;
    }

    private String keyAt(int entry) {
        return entries.get(entry).key().text();
    }

    public boolean has(String key) {
        return get(key) != null;
    }

    public boolean isSet(String key) {
        return get(key) instanceof Scalar flag && flag.bits() != 0;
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mapping that && position == that.position && entries.equals(that.entries);
    }

    @Override
    public int hashCode() {
        return 31 * entries.hashCode() + position;
    }
}
