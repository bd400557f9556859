package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.RelocationType;

/** Ties each description in {@code .eh_frame} to its function. The linker drops one that names no symbol. */
final class UnwindTables {
    private static final int WORD = Integer.BYTES;
    private static final int START_AT = 2 * WORD;
    private static final int SIZE_AT = 3 * WORD;

    private UnwindTables() {}

    static void recover(Program program) {
        for (Area area : program.areas()) {
            if (area.section().name().equals(".eh_frame")) {
                recover(program, area);
            }
        }
    }

    private static void recover(Program program, Area frames) {
        Bytes bytes = frames.contents();
        int at = 0;
        while (bytes.holds(at, START_AT) && bytes.holds(at, WORD + bytes.u32(at))) {
            if (bytes.i32(at + WORD) != 0 && bytes.u32(at) >= SIZE_AT) {
                describe(program, frames, at);
            }
            at += WORD + bytes.i32(at);
        }
        // The linker ends the table with a zero.
        if (program.object().isLinked()
                && at + WORD == bytes.length()
                && frames.marks().higherKey((long) at) == null) {
            frames.truncate(at);
        }
    }

    private static void describe(Program program, Area frames, int at) {
        if (program.object().isLinked()) {
            referToStart(program, frames, at + START_AT);
        }
        long size = frames.contents().u32(at + SIZE_AT);
        if (frames.references().get((long) at + START_AT) instanceof Reference.Relocated start && start.addend() == 0) {
            Label first = start.target();
            Area code = first.area();
            if (code != null && code.holds(first.offset(), size)) {
                Label last = program.labels().local(code, first.offset() + size);
                frames.refer(at + SIZE_AT, new Reference.Distance(WORD, last, first, 0, false));
            }
        }
    }

    private static void referToStart(Program program, Area frames, int field) {
        long address = frames.section().address() + field + frames.contents().i32(field);
        Area code = program.areaNear(address);
        long start = code == null ? 0 : address - code.section().address();
        if (code != null && code.holds(start, 0)) {
            Label first = program.labels().local(code, start);
            frames.refer(field, new Reference.Relocated(RelocationType.REL32, first, 0, null));
        }
    }
}
