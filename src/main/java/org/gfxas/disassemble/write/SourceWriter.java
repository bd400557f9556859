package org.gfxas.disassemble.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Section;
import org.gfxas.link.ImageStyle;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Puts the parts of a source in order: code with each kernel's descriptor after it, data, metadata, and the rest. */
public final class SourceWriter {
    /** The linker keeps these kinds apart, so they can be written in any order. Within one, the order is the file's. */
    private enum Kind {
        CODE,
        CONSTANTS,
        VARIABLES,
        NOTES,
        NOT_LOADED,
        /** It can be named only after the section that it follows. */
        FOLLOWER
    }

    private static final String LAYOUT_SECTION = ".section " + ImageStyle.SECTION + ",\"e\"";

    private final Program program;
    private final Preamble preamble;
    private final LineWriters lines;
    private final SourceText listing;
    private final Map<Area, AreaWriter> writers = new HashMap<>();

    private SourceWriter(Program program, Decoders decoders, boolean showsEncoding) {
        this.program = program;
        this.preamble = new Preamble(program);
        DirectiveBlocks blocks = new DirectiveBlocks();
        KernelBlocks.find(program, blocks);
        NoteBlocks.find(program, blocks, preamble.targetLines());
        this.lines = new LineWriters(program, decoders, blocks, showsEncoding);
        this.listing = lines.listing();
        SectionHeadings headings = new SectionHeadings(program);
        for (Area area : program.areas()) {
            writers.put(area, new AreaWriter(lines, area, headings.of(area)));
        }
    }

    /** The flags are those that the source needs to give the same file, for its first comment. */
    public static byte[] write(Program program, Decoders decoders, String flags, boolean showsEncoding) {
        SourceWriter writer = new SourceWriter(program, decoders, showsEncoding);
        writer.writeBody();
        return Utf8.encode(writer.preamble.before(writer.listing, flags));
    }

    /** The lines of the source, but for the metadata and for what is not loaded. */
    public static Map<Topic, List<String>> byTopic(Program program, Decoders decoders) {
        SourceWriter writer = new SourceWriter(program, decoders, false);
        writer.writeBody();
        return writer.listing.byTopic();
    }

    /** The lines that, after a source, give it the layout of a file. */
    public static byte[] layoutOf(ElfFile file) {
        StringBuilder text = new StringBuilder(
                "\n// The layout of an older linker. Without this section, it is that of ld.lld 22.\n");
        text.append(LAYOUT_SECTION).append('\n');
        for (String line : ImageStyle.linesFor(file)) {
            text.append("  .asciz ").append(Literals.string(line)).append('\n');
        }
        return Utf8.encode(text.toString());
    }

    private void writeBody() {
        listing.useWaveSize(program.usualWaveSize());
        List<Area> constants = areas(Kind.CONSTANTS);
        for (Area area : areas(Kind.CODE)) {
            writeCode(area, constants.isEmpty() ? null : constants.get(0));
        }
        finish(Kind.CONSTANTS);
        finish(Kind.VARIABLES);
        writePlaceless();
        finish(Kind.NOTES);
        listing.turnTo(null);
        if (program.object().isLinked() && !areas(Kind.NOT_LOADED).isEmpty()) {
            listing.paragraph();
            listing.comment("The sections from here on are not loaded. Addresses in them do not follow edits.");
        }
        finish(Kind.NOT_LOADED);
        finish(Kind.FOLLOWER);
        listing.turnTo(null);
        SignificantAddresses.write(program, listing);
        writeSectionDistances();
    }

    private void writeSectionDistances() {
        if (!program.sectionDistances().isEmpty()) {
            listing.paragraph();
            listing.comment("The code counts these distances between sections, so the link stops if one changes.");
            listing.heading(LAYOUT_SECTION);
        }
        for (ImageStyle.Distance distance : program.sectionDistances()) {
            listing.statement(".asciz " + Literals.string(distance.line()), null);
        }
    }

    /** Only the first section of constants can be started early without changing their order. */
    private void writeCode(Area code, @Nullable Area constants) {
        for (Mark mark : code.marks().values()) {
            for (Label kernel : mark.ending()) {
                Label descriptor = lines.blocks().descriptorOf(kernel);
                if (constants != null && descriptor != null && constants.equals(descriptor.area())) {
                    writer(code).writeTo(kernel.end());
                    writer(constants).writeTo(descriptor.end());
                }
            }
        }
        writer(code).finish();
    }

    private void finish(Kind kind) {
        for (Area area : areas(kind)) {
            writer(area).finish();
        }
    }

    /** These come after the code, where they change neither what an operand means nor the order of symbols. */
    private void writePlaceless() {
        listing.turnTo(new Topic("the symbols in no section", ""));
        listing.paragraph();
        for (Label label : program.labels().symbols()) {
            if (label.area() == null) {
                lines.symbols().placeless(label);
            }
        }
    }

    private AreaWriter writer(Area area) {
        return Objects.requireNonNull(writers.get(area));
    }

    private List<Area> areas(Kind kind) {
        List<Area> areas = new ArrayList<>();
        for (Area area : program.areas()) {
            if (kindOf(area) == kind) {
                areas.add(area);
            }
        }
        return areas;
    }

    private Kind kindOf(Area area) {
        Section section = area.section();
        if (section.has(Section.LINK_ORDER) && !program.object().isLinked()) {
            return Kind.FOLLOWER;
        }
        if (section.has(Section.EXECUTE)) {
            return Kind.CODE;
        }
        if (!area.isLoaded() || section.has(Section.WRITE)) {
            return area.isLoaded() ? Kind.VARIABLES : Kind.NOT_LOADED;
        }
        return section.type() == Section.NOTE ? Kind.NOTES : Kind.CONSTANTS;
    }
}
