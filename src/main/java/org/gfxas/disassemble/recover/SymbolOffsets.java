package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.RelocationType.Formula;
import org.jspecify.annotations.Nullable;

/** Keeps the code that a relocation counts across, as in {@code .quad k+12}, where the source must name that very symbol. */
final class SymbolOffsets {
    private SymbolOffsets() {}

    static void keep(Program program, Assertions assertions) {
        for (Area area : program.areas()) {
            if (!area.isLoaded()) {
                continue;
            }
            for (Reference reference : area.references().values()) {
                if (reference instanceof Reference.Relocated field
                        && field.type().formula() != Formula.GOT_RELATIVE
                        && (field.origin() != null || !field.type().countsFromField())) {
                    keep(field.target(), field.addend(), assertions);
                }
            }
            for (Mark mark : area.marks().values()) {
                for (Mark.ExplicitRelocation stated : mark.relocations()) {
                    if (!stated.relocation().type().countsFromField()) {
                        keep(stated.target(), stated.relocation().addend(), assertions);
                    }
                }
            }
        }
    }

    private static void keep(@Nullable Label symbol, long addend, Assertions assertions) {
        Area home = symbol == null ? null : symbol.area();
        if (symbol != null && home != null && addend != 0 && home.holds(symbol.offset() + addend, 0)) {
            assertions.keepDistance(
                    new AreaOffset(home, symbol.offset()),
                    new AreaOffset(home, symbol.offset() + addend),
                    "a relocation counts from '" + symbol.symbol().name()
                            + "' across this code, which must therefore keep its size");
        }
    }
}
