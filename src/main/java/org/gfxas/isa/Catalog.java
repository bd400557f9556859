package org.gfxas.isa;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all the processors together have, so that a refusal can say where a word does belong. */
public final class Catalog {
    /**
     * Where a word belongs.
     *
     * @param where the processors that know the word, in prose
     * @param otherNames what an instruction is or was called elsewhere
     */
    public record Entry(String where, List<String> otherNames) {}

    private final Image image = Image.load("catalog");

    public @Nullable Entry instruction(String mnemonic) {
        return find("instruction " + mnemonic);
    }

    public @Nullable Entry register(String name) {
        return find("register " + name);
    }

    public @Nullable Entry keyword(String text) {
        return find("keyword " + text);
    }

    /** A name of any {@link NameGroup}. */
    public @Nullable Entry name(String text) {
        return find("name " + text);
    }

    private @Nullable Entry find(String key) {
        Image.Cursor in = image.find(key);
        return in == null ? null : new Entry(in.text(), in.texts());
    }
}
