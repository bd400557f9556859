package org.gfxas.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.elf.NoteReader;
import org.gfxas.elf.Section;
import org.gfxas.kernel.CodeObject;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.Metadata;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.text.Printable;

/** A runtime can merge the notes of a file into one list of kernels, each with a name of its own. */
final class MergeRules implements Rules {
    private static final int VERSION_PARTS = 2;

    @Override
    public boolean needsAllDeclarations() {
        return true;
    }

    @Override
    public void check(CodeObject object, Reporter reporter) {
        checkPadding(object, reporter);
        checkVersions(having(Keys.VERSION, object), reporter);
        checkPrintf(having(Keys.PRINTF, object), reporter);
        Map<String, KernelMetadata> byName = new HashMap<>();
        for (KernelMetadata entry : object.entries()) {
            KernelMetadata earlier = byName.putIfAbsent(entry.name(), entry);
            if (earlier != null) {
                Message message = Message.ofKernel(
                        entry.name(),
                        Check.KERNEL_SYMBOL,
                        entry.keys().position(Keys.NAME),
                        "the metadata lists " + entry.describe()
                                + " twice, and a runtime finds only one; rename or remove the other");
                reporter.report(DescriptorFindings.pointingAt(
                        message, earlier.keys().position(Keys.NAME), "it is first listed here"));
            }
        }
    }

    /** One input that aligns the section to 8 changes how every note in it is read. */
    private static void checkPadding(CodeObject object, Reporter reporter) {
        for (Section section : object.file().sections()) {
            for (NoteReader.Placed placed : CodeObject.notesIn(section)) {
                if (MetadataFormat.of(placed.note()).isPresent() && !NoteReader.isPaddedAsDeclared(placed, section)) {
                    String text =
                            "the metadata note is padded to 4 bytes, but section " + Printable.quote(section.name())
                                    + " is aligned to " + section.alignment() + ", so LLVM's tools misread it;"
                                    + " put what needs that alignment in a section of another name";
                    reporter.report(Message.of(Check.METADATA_MERGE, Message.NOWHERE, text)
                            .withSeverity(Severity.WARNING));
                    return;
                }
            }
        }
    }

    private static void checkVersions(List<Metadata> notes, Reporter reporter) {
        for (Metadata note : notes) {
            Metadata first = notes.get(0);
            if (!version(note).equals(version(first))) {
                String problem = " is " + version(note) + " in " + describe(note) + ", but " + version(first) + " in "
                        + describe(first) + ", so the runtime";
                reporter.report(clash(Keys.VERSION, first, note, problem, "give every note the same version"));
            }
        }
    }

    private static void checkPrintf(List<Metadata> notes, Reporter reporter) {
        for (int i = 1; i < notes.size(); i++) {
            Metadata first = notes.get(0);
            Metadata later = notes.get(i);
            boolean equal = formats(first).equals(formats(later));
            String problem = " is in " + describe(first) + " and again in " + describe(later);
            String runtime = equal ? "a runtime whose comgr is older than March 2026" : "the runtime";
            Message message =
                    clash(Keys.PRINTF, first, later, problem + ", so " + runtime, "keep one table, or link them apart");
            reporter.report(equal ? message.withSeverity(Severity.WARNING) : message);
        }
    }

    private static List<String> formats(Metadata note) {
        List<String> texts = new ArrayList<>();
        for (Node item : note.keys().items(Keys.PRINTF)) {
            texts.add(item instanceof Scalar scalar ? scalar.text() : "");
        }
        return texts;
    }

    private static Message clash(String key, Metadata first, Metadata later, String problem, String cure) {
        Message message = Message.of(
                Check.METADATA_MERGE,
                later.keys().position(key),
                key + problem + " drops the later note's kernels; " + cure);
        return DescriptorFindings.pointingAt(message, first.keys().position(key), "the earlier note has this");
    }

    private static List<Metadata> having(String key, CodeObject object) {
        List<Metadata> notes = new ArrayList<>();
        for (Metadata note : object.metadata()) {
            if (note.keys().has(key)) {
                notes.add(note);
            }
        }
        return notes;
    }

    private static String version(Metadata note) {
        List<Long> numbers = new ArrayList<>();
        for (Node item : note.keys().items(Keys.VERSION)) {
            if (numbers.size() < VERSION_PARTS && item instanceof Scalar scalar) {
                numbers.add(scalar.bits());
            }
        }
        return numbers.toString();
    }

    private static String describe(Metadata note) {
        return note.kernels().isEmpty()
                ? "a note with no kernels"
                : "the note of " + note.kernels().get(0).describe();
    }
}
