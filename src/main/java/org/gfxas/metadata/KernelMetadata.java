package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.text.Printable;

/** One kernel's entry in the metadata. */
public record KernelMetadata(Mapping keys, List<Argument> arguments) {
    public KernelMetadata {
        arguments = List.copyOf(arguments);
    }

    static KernelMetadata of(Mapping entry) {
        List<Argument> arguments = new ArrayList<>();
        for (Node item : entry.items(Keys.ARGS)) {
            if (item instanceof Mapping argument) {
                arguments.add(Argument.of(argument, arguments.size()));
            }
        }
        return new KernelMetadata(entry, arguments);
    }

    public String name() {
        return keys.string(Keys.NAME).orElse("");
    }

    /** The name of the descriptor's symbol. */
    public String symbol() {
        return keys.string(Keys.SYMBOL).orElse("");
    }

    /** What a message calls it, such as {@code kernel 'scale'}. */
    public String describe() {
        return "kernel " + Printable.quote(name());
    }
}
