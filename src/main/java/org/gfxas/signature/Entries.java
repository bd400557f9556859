package org.gfxas.signature;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;

/** Builds a mapping of derived values, which messages place at the text that they are derived from. */
final class Entries {
    private final Map<String, Mapping.Entry> entries = new LinkedHashMap<>();
    private final int position;

    Entries(int position) {
        this.position = position;
    }

    /** Replaces any entry with the same key. */
    void put(Mapping.Entry entry) {
        entries.put(entry.key().text(), entry);
    }

    void put(String key, Node value) {
        put(new Mapping.Entry(Scalar.string(key, position), value));
    }

    void put(String key, String value) {
        put(key, Scalar.string(value, position));
    }

    void put(String key, long value) {
        put(key, Scalar.integer(value, position));
    }

    /** A flag that is not set is left out. */
    void flag(String key, boolean set) {
        if (set) {
            put(key, Scalar.bool(true, position));
        }
    }

    Mapping toMapping() {
        return new Mapping(new ArrayList<>(entries.values()), position);
    }
}
