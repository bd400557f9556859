package org.gfxas.disassemble.write;

import java.util.List;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;

/** Writes {@code .llvm_addrsig} as directives, because its bytes are numbers of symbols, which may change. */
final class SignificantAddresses {
    private static final int MORE = 0x80;
    private static final int DIGIT_BITS = 7;

    private SignificantAddresses() {}

    static void write(Program program, SourceText listing) {
        for (Section section : program.object().file().sections()) {
            if (section.type() == Section.LLVM_ADDRSIG) {
                listing.paragraph();
                listing.line(".addrsig");
                writeEntries(program, listing, section.contents());
            }
        }
    }

    private static void writeEntries(Program program, SourceText listing, Bytes table) {
        long number = 0;
        int shift = 0;
        for (int at = 0; at < table.length(); at++) {
            number |= (long) (table.u8(at) & ~MORE) << shift;
            shift += DIGIT_BITS;
            if (table.u8(at) < MORE) {
                writeEntry(program, listing, number - 1);
                number = 0;
                shift = 0;
            }
        }
    }

    private static void writeEntry(Program program, SourceText listing, long index) {
        List<Symbol> symbols = program.object().file().symbols();
        if (index < 0 || index >= symbols.size()) {
            return;
        }
        Label label = program.labelOf((int) index);
        Area home = program.area(symbols.get((int) index).section());
        if (label != null) {
            listing.line(".addrsig_sym " + listing.name(label));
        } else if (home != null) {
            listing.line(".addrsig_sym " + Literals.name(home.section().name()));
        }
    }
}
