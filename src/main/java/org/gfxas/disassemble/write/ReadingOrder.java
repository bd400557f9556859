package org.gfxas.disassemble.write;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Sequence;
import org.gfxas.metadata.Keys;

/** Orders the keys of metadata for people: names first and long lists last. The assembler sorts them again. */
final class ReadingOrder {
    private static final List<String> FIRST =
            List.of(Keys.VERSION, Keys.TARGET, Keys.NAME, Keys.SYMBOL, Keys.OFFSET, Keys.SIZE, Keys.VALUE_KIND);
    private static final List<String> LAST = List.of(Keys.ARGS, Keys.KERNELS);

    private ReadingOrder() {}

    static Node arrange(Node node) {
        if (node instanceof Sequence sequence) {
            List<Node> items = new ArrayList<>();
            for (Node item : sequence.items()) {
                items.add(arrange(item));
            }
            return new Sequence(items, node.position());
        }
        if (node instanceof Mapping mapping) {
            List<Mapping.Entry> entries = new ArrayList<>();
            for (Mapping.Entry entry : mapping.entries()) {
                entries.add(new Mapping.Entry(entry.key(), arrange(entry.value())));
            }
            entries.sort(Comparator.comparingInt(entry -> rank(entry.key().text())));
            return new Mapping(entries, node.position());
        }
        return node;
    }

    private static int rank(String key) {
        return FIRST.contains(key) ? FIRST.indexOf(key) : FIRST.size() + 1 + LAST.indexOf(key);
    }
}
