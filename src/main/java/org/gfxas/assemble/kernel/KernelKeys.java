package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.document.Mapping;
import org.gfxas.kernel.document.Node;
import org.gfxas.kernel.document.Scalar;
import org.gfxas.kernel.document.Sequence;
import org.gfxas.kernel.metadata.Keys;
import org.gfxas.text.Printable;

/** The {@code .gfxas_metadata} lines of one kernel. */
final class KernelKeys {
    private static final List<String> FROM_SIGNATURE = List.of(Keys.NAME, Keys.SYMBOL, Keys.ARGS);
    private static final List<String> TEXTS = List.of(".kind", ".language", ".vec_type_hint", ".device_enqueue_symbol");

    private final Assembly assembly;
    private final Map<String, Mapping.Entry> entries = new LinkedHashMap<>();

    KernelKeys(Assembly assembly) {
        this.assembly = assembly;
    }

    void add(Node line) {
        if (!(line instanceof Mapping mapping) || mapping.entries().size() != 1) {
            throw new SourceError(line.position(), "expected '.KEY: VALUE', with a space after the colon");
        }
        Scalar key = mapping.entries().get(0).key();
        Node value = mapping.entries().get(0).value();
        if (FROM_SIGNATURE.contains(key.text())) {
            throw new SourceError(key.position(), key.text() + " comes from the signature; change it there");
        }
        Mapping.Entry earlier = entries.putIfAbsent(
                key.text(), new Mapping.Entry(key, TEXTS.contains(key.text()) ? value : withConstants(value)));
        if (earlier != null) {
            throw new SourceError(
                    Message.error(key.position(), "the key " + Printable.quote(key.text()) + " is given twice")
                            .withNote(earlier.key().position(), "it is first given here"));
        }
    }

    List<Mapping.Entry> entries() {
        return new ArrayList<>(entries.values());
    }

    /** Replaces the name of a constant by its value, so that the code and the metadata can share it. */
    private Node withConstants(Node value) {
        if (value instanceof Sequence sequence) {
            List<Node> items = new ArrayList<>();
            for (Node item : sequence.items()) {
                items.add(withConstants(item));
            }
            return new Sequence(items, value.position());
        }
        if (value instanceof Scalar scalar && !scalar.isInteger()) {
            int name = assembly.names().intern(scalar.text());
            if (assembly.symbols().isConstant(name)) {
                return Scalar.integer(assembly.symbols().constant(name), value.position());
            }
        }
        return value;
    }
}
