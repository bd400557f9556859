package org.gfxas.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.container.Embedded;
import org.gfxas.container.FileKind;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.disassemble.Change;
import org.gfxas.disassemble.Disassembler;
import org.gfxas.disassemble.ImageDiff;
import org.gfxas.disassemble.ImageDiff.Side;
import org.gfxas.driver.PartPairs.Pair;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfWriter;
import org.gfxas.kernel.TracedFile;
import org.gfxas.link.Linker;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** One call of the API that compares two files. Two containers are compared part by part. */
public final class DiffRun {
    private static final Set<Embedded.Kind> EVERYTHING = EnumSet.allOf(Embedded.Kind.class);

    private final Configuration options;
    private final Diagnostics diagnostics;
    private final InputReader reader;

    public DiffRun(Configuration options) {
        this.options = options;
        SourceMap sources = new SourceMap();
        diagnostics = new Diagnostics(options, sources);
        reader = new InputReader(options, sources, diagnostics);
    }

    public BinaryRun.Valued<List<Change>> diff(InputFile first, InputFile second) {
        List<Change> changes = first.kind().isContainer() && second.kind().isContainer()
                ? compareContainers(first, second)
                : compareImages(first, second);
        String text = changes.isEmpty() ? "" : Change.print(first.name(), second.name(), changes);
        return new BinaryRun.Valued<>(reader.outcome(Utf8.encode(text)), diagnostics.anyError() ? List.of() : changes);
    }

    private List<Change> compareContainers(InputFile first, InputFile second) {
        PartChooser chooser = reader.chooser();
        List<Pair> pairs = PartPairs.of(chooser.choose(first, EVERYTHING), chooser.choose(second, EVERYTHING));
        // A part that only one file has renumbers the later ones, which is no second difference.
        // With --kernel, such a part may have been left out.
        boolean tellsMoves = first.kind() == second.kind()
                && options.binaries().kernel().isEmpty()
                && pairs.stream().allMatch(Pair::isWhole);
        List<Change> changes = new ArrayList<>();
        for (Pair pair : pairs) {
            Part one = pair.first();
            Part other = pair.second();
            List<Change> own = new ArrayList<>();
            if (one == null || other == null) {
                own.add(Change.onlyIn(one != null, pair.either().isCode() ? "code object" : "this"));
            } else {
                if (tellsMoves && !one.place().equals(other.place())) {
                    own.add(Change.saying("the second file has it as (" + other.label() + ")"));
                } else if (tellsMoves || (first.kind() != FileKind.KPACK && second.kind() != FileKind.KPACK)) {
                    own.addAll(compareIds(one.embedded().id(), other.embedded().id()));
                }
                own.addAll(compareContents(one, other));
            }
            own.forEach(change -> changes.add(change.in(pair.either().label())));
        }
        return changes;
    }

    /** A runtime looks at all of an id, and not only at its target. */
    private static List<Change> compareIds(String one, String other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other)
                ? List.of()
                : List.of(Change.saying(
                        "the second file lists it as " + Printable.quote(other) + ", not " + Printable.quote(one)));
    }

    private List<Change> compareContents(Part one, Part other) {
        try {
            if (one.file().bytes().hasSameBytes(other.file().bytes())) {
                return List.of();
            } else if (!isImage(one) || !isImage(other)) {
                return List.of(Change.saying("the bytes differ, and are no code object"));
            }
        } catch (IOException e) {
            // Reading each as a code object tells the error, with its name.
        }
        return compareImages(one.file(), other.file());
    }

    private static boolean isImage(Part part) throws IOException {
        return part.isCode() && FileKind.of(part.file().bytes().head(FileKind.HEAD)) == FileKind.GPU_ELF;
    }

    /** A source or an object is linked if the other file is. */
    private List<Change> compareImages(InputFile first, InputFile second) {
        InputFile one = reader.single(first);
        TracedFile before = one == null ? null : reader.read(one);
        InputFile other = reader.single(second);
        TracedFile after = other == null ? null : reader.read(other);
        if (one == null || before == null || other == null || after == null || diagnostics.anyError()) {
            return List.of();
        }
        boolean linked = !Linker.takes(before.file()) || !Linker.takes(after.file());
        try {
            Side old = image(one, before, linked);
            Side fresh = image(other, after, linked);
            if (old != null && fresh != null) {
                return ImageDiff.between(old, fresh, options.binaries().kernel());
            }
        } catch (SourceError e) {
            diagnostics.report(e.message());
        } catch (IOException e) {
            diagnostics.cannotRead(e);
        }
        return List.of();
    }

    private @Nullable Side image(InputFile input, TracedFile unit, boolean linked) throws IOException {
        diagnostics.turnTo(input);
        if (!Linker.takes(unit.file())) {
            return new Side(Disassembler.read(unit.file()), input.bytes().read());
        } else if (!linked) {
            return new Side(Disassembler.read(unit.file()), Bytes.EMPTY);
        }
        Optional<ElfFile> file =
                Linker.link(List.of(unit), options.linking(), diagnostics).map(TracedFile::file);
        return file.map(made -> new Side(Disassembler.read(made), Bytes.wrap(ElfWriter.write(made))))
                .orElse(null);
    }
}
