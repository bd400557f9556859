package org.gfxas.disassemble.write;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.FixedSpan;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Padding;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * Writes one area from its start to its end, perhaps in several parts, so that a descriptor can follow its kernel. Bytes
 * come in items that cannot be split, such as an instruction or a block, but a symbol may lie anywhere. A mark inside an
 * item is written after it, by its distance. An instruction with such a mark gets a numeric label on its own line, which no
 * inserted line can part from it: a label on its literal is set to {@code 99b+4}.
 */
final class AreaWriter {
    /** Fewer words of padding in a row may well be instructions that are meant. */
    private static final int SHORTEST_FILL = 16 * Integer.BYTES;

    private static final String ANCHOR = "99";
    private static final String INSTRUCTION_SPLIT =
            "the lines before this one are a single instruction, so none can be put between them";

    private final LineWriters writers;
    private final SourceText listing;
    private final Area area;
    private final String heading;
    private final NavigableMap<Long, DirectiveBlock> blocks;
    private final byte[] code;
    private long at;
    private Map.@Nullable Entry<Long, Mark> next;
    private boolean nextIsEnded;
    private Padding skipped;

    /** The offset of the instruction that has the last anchor, and of its end. */
    private long anchored;

    private long anchoredEnd;

    /** Those at the start of the next instruction, which wait for its anchor. */
    private List<Mark.ExplicitRelocation> postponed = List.of();

    AreaWriter(LineWriters writers, Area area, String heading) {
        this.writers = writers;
        this.listing = writers.listing();
        this.area = area;
        this.heading = heading;
        this.blocks = writers.blocks().in(area);
        this.code = area.isCode() ? area.contents().toArray() : new byte[0];
        this.skipped = Padding.usualIn(area);
    }

    /** Writes all before an offset, and the sizes of the symbols that end there. */
    void writeTo(long end) {
        if (at >= end) {
            return;
        }
        enter();
        while (at < end) {
            writeMarks(at);
            at = writeItem();
        }
        writeMarks(at - 1);
        if (next != null && next.getKey() == at) {
            writeEndings(next.getValue(), at);
        }
    }

    void finish() {
        writeTo(area.size());
        if (at == 0
                || (next != null
                        && !(next.getValue().starting().isEmpty()
                                && next.getValue().fixedSpans().isEmpty()
                                && next.getValue().relocations().isEmpty()))) {
            enter();
            writeMarks(at);
        }
    }

    private void enter() {
        listing.turnTo(null);
        listing.enter(heading);
        listing.turnTo(writers.topicOf(area));
        if (at == 0) {
            next = area.marks().firstEntry();
        }
    }

    private long writeItem() {
        DirectiveBlock block = blocks.get(at);
        if (block != null) {
            writeBlock(block);
            return at + block.size();
        }
        long limit = next == null ? area.size() : next.getKey();
        Padding padding = postponed.isEmpty() ? Padding.at(area, at) : null;
        long padded = padding == null ? at : padding.end(area, at, limit);
        if (padding != null && padded == limit && isAlignedBy(limit - at)) {
            skipped = padding;
            return limit;
        }
        if (padding != null && area.isCode() && padded - at >= SHORTEST_FILL) {
            listing.statement(padding.fill(padded - at), padding.instruction());
            return padded;
        }
        int instruction = area.isCode() ? area.instructions().nextSetBit((int) at) : -1;
        if (instruction == at) {
            return writeInstruction();
        }
        return writers.data().write(area, at, instruction < 0 ? limit : Math.min(limit, instruction));
    }

    private long writeInstruction() {
        listing.useWaveSize(area.waveSize(at));
        int start = listing.length();
        long end = writers.instructions().write(area, code, (int) at);
        boolean hasSeveralLines = listing.hasSeveralLinesFrom(start);
        if (hasSeveralLines || !postponed.isEmpty() || (next != null && next.getKey() < end)) {
            listing.putLabel(start, ANCHOR);
            anchored = at;
            anchoredEnd = end;
        }
        if (hasSeveralLines) {
            listing.assertion(".-" + ANCHOR + "b", end - at, INSTRUCTION_SPLIT);
        }
        Label programCounter = area.programCounters().get(end);
        if (programCounter != null && !hasSeveralLines) {
            listing.line(".gfxas_pc_label " + listing.name(programCounter));
        }
        writeRelocations(postponed);
        postponed = List.of();
        return end;
    }

    /** An offset as an expression. */
    private String place(long offset) {
        return offset >= anchored && offset < anchoredEnd
                ? ANCHOR + "b" + Literals.addend(offset - anchored)
                : "." + Literals.addend(offset - at);
    }

    /** Whether the next mark's alignment accounts for a gap before it that belongs to no symbol. */
    private boolean isAlignedBy(long gap) {
        return next != null
                && next.getKey() < area.size()
                && gap < next.getValue().alignment()
                && next.getValue().ending().isEmpty();
    }

    private void writeBlock(DirectiveBlock block) {
        Label kernel = block.kernel();
        Label descriptor = block.descriptor();
        if (kernel != null && descriptor != null) {
            writers.symbols().declare(kernel);
            listing.name(descriptor);
        }
        if (block.waveSize() != 0) {
            listing.useWaveSize(block.waveSize());
        }
        for (String line : block.lines()) {
            listing.line(line);
        }
    }

    private void writeMarks(long through) {
        while (next != null && next.getKey() <= through) {
            long offset = next.getKey();
            Mark mark = next.getValue();
            writeEndings(mark, offset);
            if (offset == at) {
                introduce(mark);
            }
            for (FixedSpan span : mark.fixedSpans()) {
                listing.assertion(place(offset) + "-" + listing.name(span.start()), span.size(), span.reason());
            }
            for (Label label : mark.starting()) {
                writers.symbols().start(label, place(label.offset()));
            }
            if (offset == at && area.startsInstruction(at) && !blocks.containsKey(at)) {
                postponed = mark.relocations();
            } else {
                writeRelocations(mark.relocations());
            }
            next = area.marks().higherEntry(offset);
            nextIsEnded = false;
        }
    }

    private void writeEndings(Mark mark, long offset) {
        if (!nextIsEnded) {
            nextIsEnded = true;
            for (Label label : mark.ending()) {
                writers.symbols().end(label, place(offset));
                listing.turnTo(writers.topicOf(area));
            }
        }
    }

    private void introduce(Mark mark) {
        for (Label label : mark.starting()) {
            Topic topic = writers.topicOf(label);
            if (topic != null && writers.topicOf(area) != null) {
                listing.turnTo(topic);
            }
            if (label.symbol().type() != Symbol.Type.NOTYPE || !label.symbol().isLocal()) {
                listing.paragraph();
            }
        }
        writers.signatures().write(area, at);
        if (area.isCode() && at < area.size()) {
            listing.useWaveSize(area.waveSize(at));
        }
        if (mark.alignment() > 1) {
            listing.line(skipped.alignment(area, mark.alignment()));
        }
        skipped = Padding.usualIn(area);
    }

    private void writeRelocations(List<Mark.ExplicitRelocation> relocations) {
        for (Mark.ExplicitRelocation stated : relocations) {
            Relocation relocation = stated.relocation();
            Label target = stated.target();
            String value = target == null
                    ? Long.toString(relocation.addend())
                    : listing.name(target) + Literals.addend(relocation.addend());
            listing.statement(
                    ".reloc " + place(relocation.offset()) + ", "
                            + relocation.type().abiName() + ", " + value,
                    null);
        }
    }
}
