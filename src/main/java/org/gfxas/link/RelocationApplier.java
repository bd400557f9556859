package org.gfxas.link;

import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.text.Printable;

/** Writes the fields whose values are known once the sections have addresses. */
final class RelocationApplier {
    private static final int INSTRUCTION_WORD = 4;

    private final LinkOptions options;
    private final Problems problems;
    private final GlobalOffsetTable got;

    RelocationApplier(LinkOptions options, Problems problems, GlobalOffsetTable got) {
        this.options = options;
        this.problems = problems;
        this.got = got;
    }

    /** Patches a section where it lies in the bytes of its output section. */
    void apply(InputSection section, byte[] output) {
        for (Relocation relocation : section.relocations()) {
            RelocationType type = relocation.type();
            if (type == RelocationType.NONE || RelocationScanner.isForLoader(section, relocation, options)) {
                continue;
            }
            long field = field(type, value(section, relocation));
            checkRange(section, relocation, field);
            int at = (int) (section.offset() + relocation.offset());
            for (int i = 0; i < type.width(); i++) {
                output[at + i] = (byte) (field >> 8 * i);
            }
        }
    }

    private long value(InputSection section, Relocation relocation) {
        LinkSymbol symbol = section.target(relocation);
        long place = section.address() + relocation.offset();
        Formula formula = Formula.of(relocation.type());
        if (formula == Formula.ABSOLUTE && !symbol.isDefined() && SectionSelector.isDebug(section.shape())) {
            return tombstone(section.shape().name());
        }
        long target = formula == Formula.GOT_RELATIVE ? got.addressOf(symbol) : symbol.address();
        return target + relocation.addend() - (formula == Formula.ABSOLUTE ? 0 : place);
    }

    /** What tells a debugger that the code was dropped. Zero would end the lists of DWARF 4 early. */
    private static long tombstone(String section) {
        return switch (section) {
            case ".debug_loc", ".debug_ranges" -> 1;
            case ".debug_names" -> -1;
            default -> 0;
        };
    }

    private static long field(RelocationType type, long value) {
        return switch (type) {
            case ABS32_HI, REL32_HI, GOTPCREL32_HI -> value >> Integer.SIZE;
            case REL16 -> (value - INSTRUCTION_WORD) / INSTRUCTION_WORD;
            default -> value;
        };
    }

    private void checkRange(InputSection section, Relocation relocation, long field) {
        RelocationType type = relocation.type();
        if (type == RelocationType.REL16 && field != (short) field) {
            problems.atRelocation(
                    section,
                    relocation,
                    "the branch to "
                            + Printable.quote(section.target(relocation).name()) + " spans " + field
                            + " words, outside -32768 to 32767; jump with s_setpc_b64");
        }
        boolean whole = type == RelocationType.ABS32 || type == RelocationType.REL32 || type == RelocationType.GOTPCREL;
        if (whole && field != (int) field && field >>> Integer.SIZE != 0) {
            problems.atRelocation(
                    section,
                    relocation,
                    type.abiName() + " against "
                            + Printable.quote(section.target(relocation).name()) + " has the value " + field
                            + ", which needs more than 32 bits; split it with @lo and @hi");
        }
    }
}
