package org.gfxas.document;

import java.util.List;

/** A list of nodes. As in LLVM, a value that is left out is an empty one. */
public record Sequence(List<Node> items, int position) implements Node {
    public Sequence {
        items = List.copyOf(items);
    }
}
