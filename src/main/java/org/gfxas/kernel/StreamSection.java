package org.gfxas.kernel;

import static org.gfxas.diagnostic.Message.NOWHERE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Section;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.KeyValueStream;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.Metadata;

/** A file's key-value stream, beside its notes. Where both describe a kernel the note counts, since it says more. */
public final class StreamSection {
    private StreamSection() {}

    /** The object with a stream for every kernel of its metadata. Throws a {@link SourceError} if one does not fit. */
    public static ElfFile addTo(CodeObject object) {
        ElfFile file = object.file();
        Map<String, KernelMetadata> streamed = byName(read(file));
        List<KernelMetadata> missing = new ArrayList<>();
        for (KernelMetadata entry : object.entries()) {
            if (!streamed.containsKey(entry.name())) {
                missing.add(entry);
            }
        }
        if (missing.isEmpty()) {
            return file;
        }
        Bytes stream = KeyValueStream.write(missing);
        List<Section> sections = new ArrayList<>(file.sections());
        int index = 0;
        while (index < sections.size() && !canGrow(sections.get(index))) {
            index++;
        }
        if (index == sections.size()) {
            sections.add(Section.of(KeyValueStream.SECTION, Section.PROGBITS, 0, 1, stream));
        } else {
            Section old = sections.get(index);
            Bytes both = new ByteSink().bytes(old.contents()).bytes(stream).toBytes();
            sections.set(
                    index,
                    Section.of(old.name(), old.type(), old.flags(), old.alignment(), both)
                            .withRelocations(old.relocations()));
        }
        return ElfFile.object(file.header(), sections, file.symbols());
    }

    /** What the stream adds to an object that was read from its notes alone. */
    static Metadata beyond(CodeObject noted, Reporter reporter) {
        Map<String, KernelMetadata> inNotes = byName(noted.entries());
        Map<String, Long> segmentSizes = new HashMap<>();
        for (Kernel kernel : noted.kernels()) {
            segmentSizes.put(kernel.name(), kernel.descriptor().get(DescriptorField.KERNARG_SIZE));
        }
        List<Node> added = new ArrayList<>();
        for (KernelMetadata entry : read(noted.file())) {
            KernelMetadata other = inNotes.get(entry.name());
            if (other == null) {
                added.add(complete(entry, segmentSizes.getOrDefault(entry.name(), 0L)));
            } else {
                compare(entry, other, reporter);
            }
        }
        return Metadata.of(new Mapping(List.of(entry(Keys.KERNELS, new Sequence(added, NOWHERE))), NOWHERE));
    }

    private static List<KernelMetadata> read(ElfFile file) {
        List<KernelMetadata> kernels = new ArrayList<>();
        for (Section section : file.sections()) {
            if (section.name().equals(KeyValueStream.SECTION)) {
                kernels.addAll(KeyValueStream.read(section.contents()));
            }
        }
        return kernels;
    }

    /** The stream leaves the symbol to follow from the name, and the segment's size to the descriptor. */
    private static Mapping complete(KernelMetadata kernel, long segmentSize) {
        List<Mapping.Entry> entries = new ArrayList<>(kernel.keys().entries());
        entries.add(entry(Keys.SYMBOL, Scalar.string(kernel.name() + KernelDescriptor.SYMBOL_SUFFIX, NOWHERE)));
        if (segmentSize != 0) {
            entries.add(entry(Keys.KERNARG_SEGMENT_SIZE, Scalar.integer(segmentSize, NOWHERE)));
        }
        return new Mapping(entries, NOWHERE);
    }

    private static void compare(KernelMetadata streamed, KernelMetadata noted, Reporter reporter) {
        List<String> inStream = places(streamed);
        List<String> inNote = places(noted);
        for (int i = 0; i < Math.max(inStream.size(), inNote.size()); i++) {
            String first = i < inNote.size() ? inNote.get(i) : "missing";
            String second = i < inStream.size() ? inStream.get(i) : "missing";
            if (!first.equals(second)) {
                String text = "argument " + (i + 1) + " of " + noted.describe() + " is " + first + " in its note, but "
                        + second + " in " + KeyValueStream.SECTION + "; make them equal, or remove the stream";
                reporter.report(Message.of(Check.METADATA_MERGE, noted.keys().position(Keys.ARGS), text)
                        .withSeverity(Severity.WARNING));
                return;
            }
        }
    }

    private static List<String> places(KernelMetadata kernel) {
        List<String> places = new ArrayList<>();
        for (Argument argument : kernel.arguments()) {
            if (!argument.isHidden()) {
                places.add("of size " + argument.size() + " at offset " + argument.offset());
            }
        }
        return places;
    }

    private static boolean canGrow(Section section) {
        return section.name().equals(KeyValueStream.SECTION)
                && section.type() == Section.PROGBITS
                && section.group() == null;
    }

    private static Map<String, KernelMetadata> byName(List<KernelMetadata> entries) {
        Map<String, KernelMetadata> byName = new HashMap<>();
        for (KernelMetadata entry : entries) {
            byName.putIfAbsent(entry.name(), entry);
        }
        return byName;
    }

    private static Mapping.Entry entry(String key, Node value) {
        return new Mapping.Entry(Scalar.string(key, NOWHERE), value);
    }
}
