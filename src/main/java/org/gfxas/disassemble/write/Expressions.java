package org.gfxas.disassemble.write;

import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.RelocationType;
import org.jspecify.annotations.Nullable;

/** Spells references. A bare name means its address in data, and its distance in an operand. */
final class Expressions {
    private static final long OPCODE_HALF = 0xffff0000L;

    private final SourceText listing;

    Expressions(SourceText listing) {
        this.listing = listing;
    }

    /** For a field this many bytes into its instruction; null if no operand gives the reference. */
    @Nullable
    String operand(Reference reference, int field) {
        if (reference instanceof Reference.Relocated relocated) {
            return relocated.type() == RelocationType.ABS32
                    ? null
                    : sum(relocated, relocated.type().specifier(), field);
        }
        return reference instanceof Reference.Distance distance
                ? difference(distance)
                : listing.name(reference.target());
    }

    /** The directive that writes the field. */
    String data(Reference reference) {
        String directive = reference.width() == Long.BYTES ? ".quad " : ".long ";
        if (reference instanceof Reference.Relocated relocated) {
            RelocationType type = relocated.type();
            String sum = sum(relocated, type == RelocationType.ABS64 ? "" : type.specifier(), 0);
            return directive + sum + (type == RelocationType.REL32 ? "-." : "");
        }
        if (reference instanceof Reference.Branch branch) {
            return directive + Literals.hex(branch.word() & OPCODE_HALF) + " | ((" + listing.name(branch.target())
                    + "-.-4)/4 & 0xffff)";
        }
        return directive + difference((Reference.Distance) reference);
    }

    /** Compilers write the field's distance from the origin as a number, which an inserted line would make wrong. */
    private String sum(Reference.Relocated reference, String specifier, int field) {
        Label origin = reference.origin();
        String sum = listing.name(reference.target()) + specifier + Literals.addend(reference.addend());
        return origin == null ? sum : sum + "+(." + Literals.addend(field) + "-" + listing.name(origin) + ")";
    }

    private String difference(Reference.Distance distance) {
        String difference = listing.name(distance.target()) + "-" + listing.name(distance.origin())
                + Literals.addend(distance.addend());
        return distance.high() ? "(" + difference + ")>>32" : difference;
    }
}
