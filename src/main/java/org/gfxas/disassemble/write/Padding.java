package org.gfxas.disassemble.write;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.jspecify.annotations.Nullable;

/** The words that assemblers and linkers fill gaps with. */
enum Padding {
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
    static Padding usualIn(Area area) {
        return area.isCode() ? NOP : ZERO;
    }

    /** The padding that could start at an offset. */
    static @Nullable Padding at(Area area, long offset) {
        if (!area.isCode()) {
            return ZERO;
        }
        if (offset % WORD != 0 || !area.holds(offset, WORD)) {
            return null;
        }
        int found = area.contents().i32((int) offset);
        return found == ZERO.word ? ZERO : found == NOP.word ? NOP : found == CODE_END.word ? CODE_END : null;
    }

    /** Where a run of this padding ends, at the limit or before. */
    long end(Area area, long from, long limit) {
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

    String alignment(Area area, long boundary) {
        int exponent = Long.numberOfTrailingZeros(boundary);
        return this == usualIn(area) ? ".p2align " + exponent : ".p2alignl " + exponent + ", " + spelling();
    }

    void fill(SourceText listing, long size) {
        listing.statement(".fill " + size / WORD + ", " + WORD + ", " + spelling(), instruction);
    }

    private String spelling() {
        return word == 0 ? "0" : Literals.hex(Integer.toUnsignedLong(word));
    }
}
