package org.gfxas.kernel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.Header;
import org.gfxas.elf.Note;
import org.gfxas.elf.NoteReader;
import org.gfxas.elf.Section;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.KeyValueStream;
import org.gfxas.metadata.Metadata;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.metadata.NotesV2;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.NewerProcessors;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;

/**
 * An ELF file, linked or not, seen as a runtime sees it.
 *
 * @param target with the processor's default wave size; each kernel's own is in its descriptor
 * @param metadata one for each note, then one for the kernels that only a key-value stream lists
 * @param kernels one for each descriptor, in the order in which they lie
 */
public record CodeObject(
        ElfFile file,
        Origins origins,
        Annotations annotations,
        CodeObjectVersion version,
        Target target,
        List<Metadata> metadata,
        List<Kernel> kernels) {
    public CodeObject {
        metadata = List.copyOf(metadata);
        kernels = List.copyOf(kernels);
    }

    /**
     * Reads a file, or throws a {@link SourceError} with no position if its target is unknown or its metadata is damaged.
     *
     * @param reporter is told where a note that came from no source departs from its schema
     */
    public static CodeObject read(TracedFile traced, Reporter reporter) {
        ElfFile file = traced.file();
        CodeObjectVersion version = version(file.header());

        Target target = target(file.header(), version, notes(file));
        List<Metadata> metadata = new ArrayList<>();
        for (int section = 0; section < file.sections().size(); section++) {
            for (NoteReader.Placed placed : notesIn(file.sections().get(section))) {
                Optional<MetadataFormat> format = MetadataFormat.of(placed.note());
                if (format.isPresent()) {
                    Metadata written = traced.origins().note(section, placed.offset());
                    metadata.add(written != null ? written : readMetadata(placed.note(), format.get(), reporter));
                }
            }
        }
        if (file.section(KeyValueStream.SECTION).isPresent()) {
            metadata.add(StreamSection.beyond(of(traced, version, target, metadata), reporter));
        }
        return of(traced, version, target, metadata);
    }

    private static CodeObject of(TracedFile traced, CodeObjectVersion version, Target target, List<Metadata> metadata) {
        List<Kernel> kernels = new KernelFinder(traced.file(), version, target, metadata, traced.origins()).find();
        return new CodeObject(
                traced.file(), traced.origins(), traced.annotations(), version, target, metadata, kernels);
    }

    /** The view with no kernel but one; with "", all of it. Throws a {@link SourceError} if there is no such kernel. */
    public CodeObject only(String name) {
        if (name.isEmpty()) {
            return this;
        }
        for (Kernel kernel : kernels) {
            if (kernel.name().equals(name)) {
                List<Metadata> notes = new ArrayList<>();
                for (Metadata note : metadata) {
                    List<KernelMetadata> own = new ArrayList<>(note.kernels());
                    own.retainAll(Collections.singleton(kernel.metadata()));
                    notes.add(new Metadata(note.keys(), own));
                }
                return new CodeObject(file, origins, annotations, version, target, notes, List.of(kernel));
            }
        }
        throw KernelNames.notAmong(name, KernelNames.in(file));
    }

    public boolean isLinked() {
        return file.header().kind() != Header.Kind.RELOCATABLE;
    }

    public AddedLds addedLds(Kernel kernel) {
        KernelMetadata entry = kernel.metadata();
        return entry != null && entry.hasDynamicLdsArgument()
                ? AddedLds.SOME
                : annotations.addedLds(
                        kernel.location().sectionIndex(), kernel.location().offset());
    }

    /** The entries of all notes, whether or not they have a descriptor. */
    public List<KernelMetadata> entries() {
        List<KernelMetadata> entries = new ArrayList<>();
        for (Metadata note : metadata) {
            entries.addAll(note.kernels());
        }
        return entries;
    }

    /** The notes in a section of a file that {@link #read} has taken, if it is a note section. */
    public static List<NoteReader.Placed> notesIn(Section section) {
        try {
            return section.type() == Section.NOTE ? NoteReader.read(section) : List.of();
        } catch (ElfFormatException e) {
            throw new IllegalStateException("the notes were read before", e);
        }
    }

    private static CodeObjectVersion version(Header header) {
        if (header.osAbi() != Header.OS_ABI_HSA) {
            throw unreadable("the file is no HSA code object; PAL, Mesa and R600 objects are out of scope");
        }
        Optional<CodeObjectVersion> version = CodeObjectVersion.ofAbiVersion(header.abiVersion());
        if (version.isEmpty()) {
            throw unreadable("unknown ABI version " + header.abiVersion() + "; code object v2 to v6 have 0 to 4");
        }
        return version.get();
    }

    private static List<Note> notes(ElfFile file) {
        try {
            return file.notes();
        } catch (ElfFormatException e) {
            throw unreadable(String.valueOf(e.getMessage()));
        }
    }

    private static Target target(Header header, CodeObjectVersion version, List<Note> notes) {
        Optional<Target> target = version.target(header.flags());
        // The oldest v2 files have nothing in e_flags.
        if (version == CodeObjectVersion.V2 && (target.isEmpty() || target.get().processor() == Processor.GENERIC)) {
            for (Note note : notes) {
                Optional<Target> named = NotesV2.target(note);
                if (named.isPresent()) {
                    return named.get();
                }
            }
        }
        if (target.isEmpty()) {
            throw unreadable(NewerProcessors.refusal(header.flags()));
        }
        return target.get();
    }

    private static Metadata readMetadata(Note note, MetadataFormat format, Reporter reporter) {
        return format.toModel(format.conform(format.read(note), asFindings(reporter)));
    }

    private static SourceError unreadable(String text) {
        return new SourceError(Message.NOWHERE, text);
    }

    /** Runtimes are laxer than the schema, so a binary that departs from it may well work. */
    private static Reporter asFindings(Reporter reporter) {
        return message -> reporter.report(Message.of(Check.METADATA_KEY, message.position(), message.text()));
    }
}
