package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Section;
import org.gfxas.text.Utf8;

/**
 * {@code .debug_frame} or {@code .eh_frame}: a description (FDE) of each function, after the common entry (CIE) that it
 * shares with others. The second is loaded, so its addresses are relative, and it also says how exceptions are handled.
 */
final class FrameTable {
    private static final int ADVANCE = 0x40;
    private static final int ADVANCE_1 = 0x02;
    private static final int ADVANCE_2 = 0x03;
    private static final int ADVANCE_4 = 0x04;

    private final DebugSection section;
    private final ByteSink out;
    private final boolean loaded;
    private final int version;

    /** The size of an address of code, which entries are also aligned to. */
    private final int width;

    private FrameTable(DebugSection section, boolean loaded, int version) {
        this.section = section;
        this.loaded = loaded;
        this.version = version;
        out = section.bytes();
        width = loaded ? DebugSection.OFFSET_SIZE : DebugSection.ADDRESS_SIZE;
    }

    static FrameTable forUnwinders(Output output, int position) {
        SectionKind kind = SectionKind.of(".eh_frame", Section.PROGBITS, Section.ALLOC, 0);
        return new FrameTable(new DebugSection(output, kind, position), true, 1);
    }

    static FrameTable forDebuggers(Output output, int dwarfVersion, int position) {
        return new FrameTable(new DebugSection(output, ".debug_frame", position), false, Math.min(dwarfVersion, 4));
    }

    void write(List<Frame> frames) {
        Comparator<Frame> byCommonEntry = FrameTable::compareCommonEntries;
        List<Frame> sorted = new ArrayList<>(frames);
        sorted.sort(byCommonEntry);
        int common = 0;
        for (int i = 0; i < sorted.size(); i++) {
            Frame frame = sorted.get(i);
            if (i == 0 || (loaded && byCommonEntry.compare(sorted.get(i - 1), frame) != 0)) {
                common = out.size();
                writeCommonEntry(frame);
            }
            writeDescription(frame, common, i == sorted.size() - 1 ? DebugSection.ADDRESS_SIZE : width);
        }
        section.flush();
    }

    private void writeCommonEntry(Frame frame) {
        int entry = section.beginLength();
        out.u32(loaded ? 0 : -1).u8(version).string(loaded ? augmentation(frame) : "");
        if (version >= 4) {
            out.u8(DebugSection.ADDRESS_SIZE).u8(0);
        }
        out.uleb128(DebugSection.INSTRUCTION_UNIT).sleb128(FrameInstructions.STACK_UNIT);
        long column = frame.returnColumn == Frame.DEFAULT_RETURN_COLUMN
                ? RegisterNumbers.PROGRAM_COUNTER
                : frame.returnColumn;
        if (loaded) {
            out.u8((int) column);
            writeEncodings(frame);
        } else {
            out.uleb128(column);
        }
        section.align(width);
        section.endLength(entry);
    }

    private static String augmentation(Frame frame) {
        return "z" + (frame.personality.isPresent() ? "P" : "") + (frame.exceptionTable.isPresent() ? "L" : "") + "R"
                + (frame.signal ? "S" : "");
    }

    /** What the letters of the augmentation announce, after its size. */
    private void writeEncodings(Frame frame) {
        int sizeField = out.u8(0).size();
        if (frame.personality.isPresent()) {
            out.u8(frame.personality.encoding());
            frame.personality.writeTo(section);
        }
        if (frame.exceptionTable.isPresent()) {
            out.u8(frame.exceptionTable.encoding());
        }
        out.u8(EncodedPointer.RELATIVE_32);
        out.patch(sizeField - 1, out.size() - sizeField, 1);
    }

    private void writeDescription(Frame frame, int common, int alignment) {
        int entry = section.beginLength();
        if (loaded) {
            out.u32(entry - common);
        } else {
            section.offsetIn(section, common);
        }
        section.pointer(frame.begin.reference(frame.begin.position()), width, loaded);
        out.number(distance(frame.begin, frame.end), width);
        if (loaded) {
            out.uleb128(frame.exceptionTable.width());
            frame.exceptionTable.writeTo(section);
        }
        SourceSymbol last = frame.begin;
        for (Frame.Step step : frame.steps) {
            advance(distance(last, step.place()) / DebugSection.INSTRUCTION_UNIT);
            out.bytes(step.instructions().toBytes());
            last = step.place();
        }
        section.align(alignment);
        section.endLength(entry);
    }

    private static long distance(SourceSymbol from, SourceSymbol to) {
        if (to.offset() < from.offset()) {
            throw new SourceError(
                    to.position(),
                    "this lies before its function's last '.cfi' directive; keep a function in one subsection");
        }
        return to.offset() - from.offset();
    }

    private void advance(long steps) {
        if (steps > 0xffff) {
            out.u8(ADVANCE_4).u32(steps);
        } else if (steps > 0xff) {
            out.u8(ADVANCE_2).u16((int) steps);
        } else if (steps >= FrameInstructions.INLINE_LIMIT) {
            out.u8(ADVANCE_1).u8((int) steps);
        } else if (steps > 0) {
            out.u8(ADVANCE | (int) steps);
        }
    }

    /** Frames that compare equal can share a common entry. */
    private static int compareCommonEntries(Frame one, Frame other) {
        int order = Utf8.compare(one.personality.name(), other.personality.name());
        return order != 0 ? order : Arrays.compare(traits(one), traits(other));
    }

    private static long[] traits(Frame frame) {
        return new long[] {
            frame.personality.encoding(),
            frame.exceptionTable.encoding(),
            frame.exceptionTable.isPresent() ? 1 : 0,
            frame.signal ? 1 : 0,
            frame.simple ? 1 : 0,
            frame.returnColumn
        };
    }
}
