package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Labels;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Padding;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.Section;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.link.ImageStyle;

/** Chooses the assertions that make the build stop if an edit changes a distance that no label can spell. */
final class Assertions {
    private static final int WORD = Integer.BYTES;

    private final Program program;
    private final Labels labels;
    private final DecodedCode code;

    /** The code is that of the {@link CodeScanner}. */
    Assertions(Program program, DecodedCode code) {
        this.program = program;
        this.labels = program.labels();
        this.code = code;
    }

    /** Whether an edit of code can change the distance. */
    static boolean spansCode(AreaOffset one, AreaOffset other) {
        if (!one.sharesAreaWith(other) || !one.area().isCode()) {
            return one.area().isCode() || other.area().isCode();
        }
        long start = Math.min(one.offset(), other.offset());
        int first = one.area().instructions().nextSetBit((int) start);
        return first >= 0 && first < Math.max(one.offset(), other.offset());
    }

    void keepDistance(AreaOffset origin, AreaOffset target, String reason) {
        if (!spansCode(origin, target)) {
            return;
        }
        Area area = origin.area();
        if (origin.sharesAreaWith(target)) {
            long end = startOfInstruction(area, Math.max(origin.offset(), target.offset()));
            Label start = origin.offset() < target.offset()
                    ? labels.origin(area, origin.offset())
                    : labels.local(area, target.offset());
            program.fixSpan(area, start, Math.max(start.offset(), end), reason);
            return;
        }
        keepOffset(origin, reason);
        keepOffset(target, reason);
        keepSections(area, target.area().section());
    }

    /** A place beyond its area moves with the end. */
    void keepOffset(AreaOffset place, String reason) {
        Area area = place.area();
        Label start = labels.canNameStart(area) && !program.sharesItsName(area)
                ? labels.sectionStart(area)
                : labels.local(area, 0);
        if (place.offset() >= 0) {
            program.fixSpan(area, start, Math.min(place.offset(), area.size()), reason);
        }
    }

    /** Only in a linked file do sections have a distance. */
    void keepSections(Area area, Section to) {
        Section from = area.section();
        if (program.object().isLinked() && from.address() != to.address()) {
            program.sectionDistances()
                    .add(new ImageStyle.Distance(from.name(), to.name(), to.address() - from.address()));
        }
    }

    /**
     * Keeps code that an index spans. Its whole size is not enough, since two edits may cancel out and padding takes up one.
     * So the start of each row, which is what follows a jump or data, keeps its place, as does what an alignment follows.
     */
    void keepRows(Area area, long start, long end, String reason) {
        Label first = labels.origin(area, start);
        long last = start;
        long lastEnd = start;
        boolean endsRow = false;
        boolean wasData = false;
        for (long at = start, next; at < end; at = next) {
            int instruction = instructionAt(area, at);
            boolean isData = instruction == DecodedCode.NONE;
            next = at + (isData ? WORD : sizeOf(instruction));
            if (Padding.at(area, at) == null) {
                boolean aligned = isAligned(area, at);
                if (aligned) {
                    keep(area, first, last, reason);
                }
                if (aligned || endsRow || isData != wasData) {
                    keep(area, first, at, reason);
                }
                endsRow = !isData && !code.operation(instruction).runsOn();
                wasData = isData;
                last = at;
                lastEnd = next;
            }
        }
        if (isAligned(area, lastEnd)) {
            keep(area, first, last, reason);
        }
        keep(area, first, lastEnd, reason);
    }

    /** The instruction that the source shows at an offset, or {@link DecodedCode#NONE}. */
    int instructionAt(Area area, long offset) {
        return area.startsInstruction(offset) ? code.at(code.image().wordIn(area.index(), offset)) : DecodedCode.NONE;
    }

    /** A place within an instruction moves with its start. Any other offset is returned as it is. */
    private long startOfInstruction(Area area, long offset) {
        int start = area.instructions().previousSetBit((int) offset);
        int instruction = instructionAt(area, start);
        return instruction != DecodedCode.NONE && offset < start + sizeOf(instruction) ? start : offset;
    }

    long sizeOf(int instruction) {
        return (long) (code.end(instruction) - code.word(instruction)) * WORD;
    }

    private void keep(Area area, Label first, long offset, String reason) {
        if (offset > first.offset()) {
            program.fixSpan(area, first, offset, reason);
        }
    }

    private static boolean isAligned(Area area, long offset) {
        Mark mark = area.marks().get(offset);
        return mark != null && mark.alignment() > 1;
    }
}
