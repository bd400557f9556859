package org.gfxas.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.document.Node;
import org.gfxas.kernel.document.Scalar;
import org.gfxas.kernel.metadata.KernelMetadata;
import org.gfxas.kernel.metadata.Keys;
import org.gfxas.kernel.metadata.Metadata;

/** A runtime can merge the notes of a file into one list of kernels, each with a name of its own. */
final class MergeRules implements Rules {
    @Override
    public void check(CodeObject object, Reporter reporter) {
        checkEqual(object.metadata(), Keys.VERSION, "give every note the same version", reporter);
        checkEqual(object.metadata(), Keys.PRINTF, "link them into separate code objects", reporter);
        Map<String, KernelMetadata> byName = new HashMap<>();
        for (KernelMetadata entry : object.entries()) {
            KernelMetadata earlier = byName.putIfAbsent(entry.name(), entry);
            if (earlier != null) {
                Message message = Message.of(
                        Check.KERNEL_SYMBOL,
                        entry.keys().position(Keys.NAME),
                        "the metadata lists " + entry.describe()
                                + " twice, and a runtime finds only one; rename or remove the other");
                reporter.report(
                        Finding.pointingAt(message, earlier.keys().position(Keys.NAME), "it is first listed here"));
            }
        }
    }

    private static void checkEqual(List<Metadata> notes, String key, String cure, Reporter reporter) {
        Metadata first = null;
        for (Metadata note : notes) {
            if (!note.keys().has(key)) {
                continue;
            }
            if (first == null) {
                first = note;
            } else if (!values(first, key).equals(values(note, key))) {
                Message message = Message.of(
                        Check.METADATA_MERGE,
                        note.keys().position(key),
                        key + " is " + show(note, key) + " in "
                                + describe(note) + ", but " + show(first, key) + " in " + describe(first)
                                + ", so the runtime drops the later note's kernels; " + cure);
                reporter.report(Finding.pointingAt(message, first.keys().position(key), "the earlier note has this"));
            }
        }
    }

    private static List<String> values(Metadata note, String key) {
        List<String> values = new ArrayList<>();
        for (Node item : note.keys().items(key)) {
            if (item instanceof Scalar scalar) {
                values.add(scalar.isInteger() ? Long.toString(scalar.bits()) : scalar.text());
            }
        }
        return values;
    }

    private static String show(Metadata note, String key) {
        return Scalar.printable(values(note, key).toString());
    }

    private static String describe(Metadata note) {
        return note.kernels().isEmpty()
                ? "a note with no kernels"
                : "the note of " + note.kernels().get(0).describe();
    }
}
