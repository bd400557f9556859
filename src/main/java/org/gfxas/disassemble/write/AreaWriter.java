package org.gfxas.disassemble.write;

import java.util.Map;
import java.util.NavigableMap;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * Writes one area from its start to its end, perhaps in several parts, so that a descriptor can follow its kernel. Bytes
 * come in items that cannot be split, such as an instruction or a block, but a symbol may lie anywhere. A mark inside an
 * item is written after it, by its distance: a label on an instruction's literal is set to {@code .-4}.
 */
final class AreaWriter {
    /** Fewer words of padding in a row may well be instructions that are meant. */
    private static final int SHORTEST_FILL = 16 * Integer.BYTES;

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
            writeEndings(next.getValue(), 0);
        }
    }

    void finish() {
        writeTo(area.size());
        if (at == 0
                || (next != null
                        && !(next.getValue().starting().isEmpty()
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
        Padding padding = Padding.at(area, at);
        long padded = padding == null ? at : padding.end(area, at, limit);
        if (padding != null && padded == limit && isAlignedBy(limit - at)) {
            skipped = padding;
            return limit;
        }
        if (padding != null && area.isCode() && padded - at >= SHORTEST_FILL) {
            padding.fill(listing, padded - at);
            return padded;
        }
        int instruction = area.isCode() ? area.instructions().nextSetBit((int) at) : -1;
        if (instruction == at) {
            return writers.instructions().write(area, code, instruction);
        }
        return writers.data().write(area, at, instruction < 0 ? limit : Math.min(limit, instruction));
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
            writeEndings(mark, offset - at);
            if (offset == at) {
                introduce(mark);
            }
            for (Label label : mark.starting()) {
                writers.symbols().start(label, label.offset() - at);
            }
            for (Mark.Stated stated : mark.relocations()) {
                writeRelocation(stated.relocation(), stated.target());
            }
            next = area.marks().higherEntry(offset);
            nextIsEnded = false;
        }
    }

    private void writeEndings(Mark mark, long distance) {
        if (!nextIsEnded) {
            nextIsEnded = true;
            for (Label label : mark.ending()) {
                writers.symbols().end(label, distance);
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

    private void writeRelocation(Relocation relocation, @Nullable Label target) {
        String value = target == null
                ? Long.toString(relocation.addend())
                : listing.name(target) + Literals.addend(relocation.addend());
        listing.statement(
                ".reloc " + SymbolWriter.here(relocation.offset() - at) + ", "
                        + relocation.type().abiName() + ", " + value,
                null);
    }
}
