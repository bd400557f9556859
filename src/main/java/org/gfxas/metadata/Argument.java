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

    /** What a table calls it: {@code count}, {@code hidden_queue_ptr} or, counting from 1, {@code argument 3}. */
    public String label() {
        return nameOr("argument " + (index + 1));
    }

    /** What a comment in a disassembly calls it: the same but in one word, so the third is {@code arg2}. */
    public String shortLabel() {
        return Printable.brief(nameOr("arg" + index));
    }

    /** What a message calls it: {@code argument 'count'}, {@code argument hidden_queue_ptr} or {@code argument 3}. */
    public String describe() {
        return "argument " + (name().isEmpty() ? nameOr(Integer.toString(index + 1)) : Printable.quote(name()));
    }

    private String nameOr(String number) {
        if (!name().isEmpty()) {
            return name();
        }
        return kind != null && kind.isHidden() ? kind.id() : number;
    }
}
