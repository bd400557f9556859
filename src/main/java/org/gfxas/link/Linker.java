package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.DynamicTables;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.Header;
import org.gfxas.elf.Note;
import org.gfxas.elf.Section;
import org.gfxas.elf.Segment;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.TracedFile;
import org.gfxas.target.CodeObjectVersion;

/** Links objects into a code object, in time that is in line with their size. */
public final class Linker {
    private final List<TracedFile> inputs;
    private final LinkOptions options;
    private final LinkErrors errors;
    private final List<InputObject> objects = new ArrayList<>();
    private final GlobalSymbols globals;
    private final BoundarySymbols boundaries;
    private final DynamicRelocations dynamicRelocations;
    private final OutputSections sections = new OutputSections();
    private final Chunk buildId;

    private Linker(List<TracedFile> inputs, LinkOptions options, Reporter reporter) {
        this.inputs = inputs;
        this.options = options;
        errors = new LinkErrors(reporter);
        globals = new GlobalSymbols(errors);
        boundaries = new BoundarySymbols(globals);
        dynamicRelocations = new DynamicRelocations(options);
        Bytes note = options.buildId().blankNote();
        buildId = new Chunk(Section.of(".note.gnu.build-id", Section.NOTE, Section.ALLOC, Note.ALIGNMENT, note));
        for (TracedFile input : inputs) {
            objects.add(new InputObject(input));
        }
    }

    /** The code object of one or more inputs; empty exactly if errors were reported. */
    public static Optional<TracedFile> link(List<TracedFile> inputs, LinkOptions options, Reporter reporter) {
        if (inputs.isEmpty()) {
            throw new IllegalArgumentException("there is nothing to link");
        }
        return new Linker(inputs, options, reporter).link();
    }

    /** Whether the file is of a kind that can be linked. Of any other, {@link #link} says why and nothing more. */
    public static boolean takes(ElfFile file) {
        return HeaderMerger.refusal(file.header()).isEmpty();
    }

    /** Whether a section of a code object is one that the linker adds, and that no input may hold. */
    public static boolean makes(Section section) {
        return SectionSelector.isLinkersOwn(section);
    }

    private Optional<TracedFile> link() {
        int flags = HeaderMerger.mergeFlags(inputs, errors);
        if (errors.any()) {
            return Optional.empty();
        }
        List<InputSection> kept = SectionSelector.select(objects, options, errors);
        if (errors.any()) {
            return Optional.empty();
        }
        ImageStyle style = ImageStyle.askedForBy(inputs, errors);
        resolveSymbols();
        List<InputSection> relocatable = fillOutputSections(kept);
        boundaries.define(sections);
        scanRelocations(relocatable);
        if (errors.any()) {
            return Optional.empty();
        }
        GlobalOffsetTable got = new GlobalOffsetTable(globals, objects, options, dynamicRelocations);
        DynamicSections dynamic = new DynamicSections(globals, dynamicRelocations, sections, options, style);
        got.addTo(sections);
        if (style.makes(AddressLayout.PADDING)) {
            sections.add(AddressLayout.padding());
        }
        List<OutputSection> inOrder = sections.arrange(style);
        AddressLayout layout = new AddressLayout(inOrder, style);
        SizeLimits.check(inOrder, layout, errors);
        style.checkDistances(sections, errors);
        if (errors.any()) {
            return Optional.empty();
        }
        boundaries.place(sections, inOrder);
        DynamicTables tables = dynamic.fill();
        List<Section> contents = copyAndRelocate(inOrder, new RelocationApplier(options, errors, got));
        List<Segment> segments = layout.segments(dynamic.indexSection());
        ElfFile file = new ElfFile(makeHeader(flags, style), contents, listSymbols(), segments, tables);
        return errors.any() ? Optional.empty() : Optional.of(trace(stampBuildId(file), relocatable));
    }

    private TracedFile trace(ElfFile file, List<InputSection> placed) {
        TracedFile linked = new TracedFile("the code object", file);
        List<Symbol> symbols = file.symbols();
        int[] positions = new int[symbols.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = symbols.get(i).isLocal()
                    ? Message.NOWHERE
                    : globals.positionOf(symbols.get(i).name());
        }
        linked.origins().setSymbols(positions);
        for (InputSection section : placed) {
            section.trace(linked);
        }
        return linked;
    }

    private void resolveSymbols() {
        for (InputObject object : objects) {
            globals.resolve(object);
        }
    }

    /** Returns the chunks that came from inputs, which are those that can have relocations. */
    private List<InputSection> fillOutputSections(List<InputSection> kept) {
        List<InputSection> relocatable = new ArrayList<>();
        List<InputSection> frames = new ArrayList<>();
        for (InputSection section : kept) {
            (FrameMerger.isFrames(section) ? frames : relocatable).add(section);
        }
        sections.addAll(globals.allocateCommons());
        sections.addAll(relocatable);
        if (options.buildId().isWanted()) {
            sections.add(buildId);
        }
        if (!frames.isEmpty()) {
            relocatable.addAll(FrameMerger.merge(frames, sections, errors));
        }
        return relocatable;
    }

    private void scanRelocations(List<InputSection> relocatable) {
        RelocationScanner scanner = new RelocationScanner(options, errors, globals, dynamicRelocations);
        for (InputSection section : relocatable) {
            scanner.scan(section);
        }
    }

    private static List<Section> copyAndRelocate(List<OutputSection> inOrder, RelocationApplier applier) {
        List<Section> finished = new ArrayList<>();
        for (OutputSection output : inOrder) {
            byte[] bytes = output.gather();
            for (Chunk chunk : output.chunks()) {
                if (chunk instanceof InputSection section) {
                    applier.apply(section, bytes);
                }
            }
            finished.add(output.toSection(Bytes.wrap(bytes)));
        }
        return finished;
    }

    private Header makeHeader(int flags, ImageStyle style) {
        LinkSymbol start = globals.find("_start");
        int abiVersion = inputs.get(0).file().header().abiVersion();
        OutputSection text = style.has(ImageStyle.Quirk.ENTRY_AT_TEXT) ? sections.find(".text") : null;
        long entry = start != null ? start.address() : text != null ? text.address() : 0;
        int stated =
                abiVersion == CodeObjectVersion.V2.abiVersion() ? style.flags().orElse(flags) : flags;
        return new Header(Header.Kind.SHARED, Header.OS_ABI_HSA, abiVersion, stated, entry);
    }

    private List<Symbol> listSymbols() {
        List<Symbol> symbols = new ArrayList<>();
        for (InputObject object : objects) {
            for (LinkSymbol symbol : object.symbols()) {
                Symbol entry = symbol.entry();
                if (entry.isLocal() && symbol.isDefined() && entry.type() != Symbol.Type.SECTION) {
                    symbols.add(symbol.toOutput());
                }
            }
        }
        for (LinkSymbol symbol : globals.all()) {
            symbols.add(symbol.toOutput());
        }
        return symbols;
    }

    private ElfFile stampBuildId(ElfFile file) {
        if (!options.buildId().isWanted()) {
            return file;
        }
        Bytes note = options.buildId().noteFor(ElfWriter.write(file));
        List<Section> stamped = new ArrayList<>(file.sections());
        OutputSection output = buildId.output();
        byte[] bytes = stamped.get(output.index()).contents().toArray();
        note.copyTo(bytes, (int) buildId.offset());
        stamped.set(output.index(), output.toSection(Bytes.wrap(bytes)));
        return new ElfFile(file.header(), stamped, file.symbols(), file.segments(), file.dynamic());
    }
}
