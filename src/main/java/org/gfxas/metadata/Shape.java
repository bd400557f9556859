package org.gfxas.metadata;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a node of a document must be. A schema is a tree of these. */
sealed interface Shape {
    Shape ANY = new Any(false);
    Shape UNCHECKED_INTEGER = new Any(true);
    Shape FLAG = new Bool();
    Shape TEXT = new Text(List.of());
    Shape INTEGER = new Int(Long.SIZE, 0);

    /**
     * Any node at all.
     *
     * @param readAsInteger LLVM lets it be anything, but runtimes read an integer
     */
    record Any(boolean readAsInteger) implements Shape {}

    /** A boolean. */
    record Bool() implements Shape {}

    /**
     * An integer: any that fits in 64 bits, or an unsigned one of fewer.
     *
     * @param absent what its key means when it is left out
     */
    record Int(int bits, long absent) implements Shape {}

    /** A string: one of the choices, if there are any. */
    record Text(List<String> choices) implements Shape {}

    /** A sequence of this many items; of any number if the length is 0. */
    record Items(Shape item, int length) implements Shape {}

    /**
     * A mapping.
     *
     * @param noun what a message calls it
     * @param open whether keys beyond the listed ones are kept
     */
    record Fields(String noun, boolean open, List<Key> keys) implements Shape {
        @Nullable
        Key key(String name) {
            for (Key key : keys) {
                if (key.name().equals(name)) {
                    return key;
                }
            }
            return null;
        }
    }

    /**
     * A key of a mapping.
     *
     * @param modelName its name in the model; empty if the model has no such key
     */
    record Key(String name, boolean required, Shape shape, String modelName) {}

    static Shape oneOf(String... choices) {
        return new Text(List.of(choices));
    }
}
