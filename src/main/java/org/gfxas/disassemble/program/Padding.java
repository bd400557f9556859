package org.gfxas.disassemble.program;

import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.jspecify.annotations.Nullable;

/** The words that assemblers and linkers fill gaps with. */
public enum Padding {
    ZERO(0, null),
    NOP(0xbf800000, "s_nop 0"),
    CODE_END(0xbf9f0000, "s_code_end");

    private static final int WORD = Integer.BYTES;

    private final int word;
    private final @Nullable String instruction;

    Padding(int word, @Nullable String instruction) {
        this.word = word;
        this.instruction = instruction;
    }

    /** What an alignment pads with, unless it is told otherwise. */
    public static Padding usualIn(Area area) {
        return area.isCode() ? NOP : ZERO;
    }

    /** The padding that could start at an offset. */
    public static @Nullable Padding at(Area area, long offset) {
        if (!area.isCode()) {
            return ZERO;
        }
        if (offset % WORD != 0 || !area.holds(offset, WORD)) {
            return null;
        }
        int found = area.contents().i32((int) offset);
        return found == ZERO.word ? ZERO : found == NOP.word ? NOP : found == CODE_END.word ? CODE_END : null;
    }

    /** The first offset of a code area, from this one on, that holds no padding of any kind. */
    public static long skip(Area area, long offset) {
        long end = offset;
        while (at(area, end) != null) {
            end += WORD;
        }
        return end;
    }

    /** Where a run of this padding ends, at the limit or before. */
    public long end(Area area, long from, long limit) {
        if (area.section().type() == Section.NOBITS) {
            return limit;
        }
        Long reference = area.references().ceilingKey(from);
        long stop = reference == null ? limit : Math.min(limit, reference);
        Bytes bytes = area.contents();
        int step = area.isCode() ? WORD : 1;
        int at = (int) from;
        while (stop - at >= step && (step == WORD ? bytes.i32(at) : bytes.u8(at)) == word) {
            at += step;
        }
        return at;
    }

    public String alignment(Area area, long boundary) {
        int exponent = Long.numberOfTrailingZeros(boundary);
        return this == usualIn(area) ? ".p2align " + exponent : ".p2alignl " + exponent + ", " + spelling();
    }

    public String fill(long size) {
        return ".fill " + size / WORD + ", " + WORD + ", " + spelling();
    }

    /** What its word reads as, if anything. */
    public @Nullable String instruction() {
        return instruction;
    }

    private String spelling() {
        return word == 0 ? "0" : Literals.hex(Integer.toUnsignedLong(word));
    }
}
