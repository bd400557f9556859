package org.gfxas.metadata;

import org.gfxas.document.Mapping;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * One argument of a kernel.
 *
 * @param index its place in the list, from 0
 * @param kind null for one that this version does not know
 */
public record Argument(
        Mapping keys,
        int index,
        long offset,
        long size,
        @Nullable ValueKind kind) {
    static Argument of(Mapping keys, int index) {
        ValueKind kind = ValueKind.find(keys.string(Keys.VALUE_KIND).orElse("")).orElse(null);
        return new Argument(
                keys,
                index,
                keys.integer(Keys.OFFSET).orElse(0),
                keys.integer(Keys.SIZE).orElse(0),
                kind);
    }

    /** Empty if it has none. */
    public String name() {
        return keys.string(Keys.NAME).orElse("");
    }

    /** The offset just past its last byte. */
    public long end() {
        return offset + size;
    }

    public boolean isHidden() {
        return kind != null && kind.isHidden();
    }

    public int position() {
        return keys.position();
    }

    /** What a message calls it: by its name, its hidden kind, or its number from 1. */
    public String describe() {
        if (!name().isEmpty()) {
            return "argument " + Printable.quote(name());
        }
        return kind != null && kind.isHidden() ? "argument " + kind.id() : "argument " + (index + 1);
    }
}
