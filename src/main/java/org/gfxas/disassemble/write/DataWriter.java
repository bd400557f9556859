package org.gfxas.disassemble.write;

import java.util.Map;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.jspecify.annotations.Nullable;

/**
 * Writes bytes as pointers, zeros, strings and numbers. Each method returns the offset after what it wrote, which lies
 * past the end that it was given if a reference does.
 */
final class DataWriter {
    private static final int WORD = Integer.BYTES;
    private static final int BYTES_IN_LINE = 16;
    private static final int CHARACTERS_IN_LINE = 100;

    /** Shorter runs of letters turn up in numbers by chance. */
    private static final int SHORTEST_STRING = 8;

    private static final int SHORTEST_LEADING_STRING = 3;

    private final SourceText listing;
    private final Expressions expressions;

    DataWriter(SourceText listing) {
        this.listing = listing;
        this.expressions = new Expressions(listing);
    }

    long write(Area area, long from, long to) {
        if (area.section().type() == Section.NOBITS) {
            listing.statement(".zero " + (to - from), null);
            return to;
        }
        String remark = area.remarkAt(from);
        return write(area, from, to, remark, !area.isCode() && remark == null);
    }

    /** Writes no strings or runs, and puts a comment on the first line. */
    long words(Area area, long from, long to, @Nullable String comment) {
        return write(area, from, to, comment, false);
    }

    private long write(Area area, long from, long to, @Nullable String comment, boolean findRuns) {
        int at = (int) from;
        boolean leading = true;
        while (at < to) {
            Map.Entry<Long, Reference> next = area.references().ceilingEntry((long) at);
            int end = (int) (next == null ? to : Math.min(to, next.getKey()));
            String note = at == from ? comment : null;
            if (next != null && end == at) {
                listing.statement(expressions.data(next.getValue()), note);
                at += next.getValue().width();
                continue;
            }
            int after = findRuns ? zeroRun(area.contents(), at, end) : at;
            after = findRuns && after == at ? string(area, at, end, leading) : after;
            leading = after > at;
            at = leading ? after : numbers(area, at, end, note, findRuns);
        }
        return at;
    }

    /** Writes the zeros that start here, if they are many or are padding. */
    private int zeroRun(Bytes bytes, int at, int end) {
        int zeros = zeros(bytes, at, end);
        boolean endsRange = at + zeros == end;
        boolean padsToWord = at % WORD != 0 && (at + zeros) % WORD == 0;
        if (zeros < BYTES_IN_LINE && !endsRange && !padsToWord) {
            return at;
        }
        int count = endsRange ? zeros : zeros - (at + zeros) % WORD;
        listing.statement(".zero " + count, null);
        return at + count;
    }

    /** Writes the string that starts here, if any does. A short one counts only after a label or another run. */
    private int string(Area area, int at, int end, boolean leading) {
        Bytes bytes = area.contents();
        int length = text(bytes, at, Math.min(end, at + CHARACTERS_IN_LINE));
        boolean closed = at + length < end && bytes.u8(at + length) == 0;
        boolean isString = area.section().has(Section.STRINGS)
                ? length > 0 || closed
                : length >= (leading && closed ? SHORTEST_LEADING_STRING : SHORTEST_STRING);
        if (!isString) {
            return at;
        }
        listing.statement(
                (closed ? ".asciz " : ".ascii ")
                        + Literals.string(bytes.slice(at, length).text()),
                null);
        return at + length + (closed ? 1 : 0);
    }

    private int numbers(Area area, int from, int end, @Nullable String comment, boolean findRuns) {
        Bytes bytes = area.contents();
        int width = area.isLoaded() && from % WORD == 0 && end - from >= WORD ? WORD : 1;
        int room = area.isLoaded() && width == 1 ? WORD - from % WORD : BYTES_IN_LINE;
        StringBuilder line = new StringBuilder(width == WORD ? ".long " : ".byte ");
        int at = from;
        do {
            line.append(at == from ? "" : ", ")
                    .append(Literals.hex(width == WORD ? bytes.u32(at) : bytes.u8(at), width));
            at += width;
        } while (at - from < room && end - at >= width && !(findRuns && startsRun(bytes, at, end)));
        listing.statement(line.toString(), comment);
        return at;
    }

    private static boolean startsRun(Bytes bytes, int at, int end) {
        int limit = Math.min(end, at + BYTES_IN_LINE);
        return zeros(bytes, at, limit) == BYTES_IN_LINE || text(bytes, at, limit) >= SHORTEST_STRING;
    }

    private static int zeros(Bytes bytes, int from, int end) {
        int at = from;
        while (at < end && bytes.u8(at) == 0) {
            at++;
        }
        return at - from;
    }

    private static int text(Bytes bytes, int from, int end) {
        int at = from;
        while (at < end && Literals.isText(bytes.u8(at))) {
            at++;
        }
        return at - from;
    }
}
