package org.gfxas.link;

import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.RelocationType.Formula;
import org.gfxas.text.Printable;

/** Writes the fields whose values are known once the sections have addresses. */
final class RelocationApplier {
    private final LinkOptions options;
    private final LinkErrors errors;
    private final GlobalOffsetTable got;

    RelocationApplier(LinkOptions options, LinkErrors errors, GlobalOffsetTable got) {
        this.options = options;
        this.errors = errors;
        this.got = got;
    }

    /** Patches a section where it lies in the bytes of its output section. */
    void apply(InputSection section, byte[] output) {
        for (Relocation relocation : section.relocations()) {
            RelocationType type = relocation.type();
            if (type == RelocationType.NONE || RelocationScanner.isForLoader(section, relocation, options)) {
                continue;
            }
            long field = type.field(target(section, relocation), section.address() + relocation.offset());
            if (!type.fits(field)) {
                errors.atRelocation(section, relocation, overflow(type, section.target(relocation), field));
            }
            ByteSink.put(output, (int) (section.offset() + relocation.offset()), field, type.width());
        }
    }

    private long target(InputSection section, Relocation relocation) {
        LinkSymbol symbol = section.target(relocation);
        Formula formula = relocation.type().formula();
        if (formula == Formula.ABSOLUTE && !symbol.isDefined() && SectionSelector.isDebug(section.shape())) {
            return tombstone(section.shape().name());
        }
        return (formula == Formula.GOT_RELATIVE ? got.addressOf(symbol) : symbol.address()) + relocation.addend();
    }

    /** What tells a debugger that the code was dropped. Zero would end the lists of DWARF 4 early. */
    private static long tombstone(String section) {
        return switch (section) {
            case ".debug_loc", ".debug_ranges" -> 1;
            case ".debug_names" -> -1;
            default -> 0;
        };
    }

    private static String overflow(RelocationType type, LinkSymbol symbol, long field) {
        String name = Printable.quote(symbol.name());
        if (type == RelocationType.REL16) {
            return "the branch to " + name + " spans " + field
                    + " words, outside -32768 to 32767; jump with s_setpc_b64";
        }
        return type.abiName() + " against " + name + " has the value " + field
                + ", which needs more than 32 bits; split it with @lo and @hi";
    }
}
