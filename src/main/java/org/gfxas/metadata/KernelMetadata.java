package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.text.Printable;

/**
 * One kernel's entry in the metadata.
 *
 * @param explicitEnd the offset just past the arguments that are not hidden
 */
public record KernelMetadata(Mapping keys, List<Argument> arguments, long explicitEnd) {
    /** In work-items. */
    public static final int LARGEST_WORKGROUP = 1024;

    public KernelMetadata {
        arguments = List.copyOf(arguments);
    }

    static KernelMetadata of(Mapping entry) {
        List<Argument> arguments = new ArrayList<>();
        long explicitEnd = 0;
        for (Node item : entry.items(Keys.ARGS)) {
            if (item instanceof Mapping keys) {
                Argument argument = Argument.of(keys, arguments.size());
                arguments.add(argument);
                if (!argument.isHidden() && argument.size() > 0) {
                    explicitEnd = Math.max(explicitEnd, argument.end());
                }
            }
        }
        return new KernelMetadata(entry, arguments, explicitEnd);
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
