package org.gfxas.disassemble.write;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;

/** Writes the comment above a kernel, which lists the arguments that its caller passes. */
final class SignatureWriter {
    private final SourceText listing;
    private final Map<List<Long>, Kernel> byPlace = new HashMap<>();

    SignatureWriter(SourceText listing, Program program) {
        this.listing = listing;
        for (Kernel kernel : program.object().kernels()) {
            Kernel.SectionOffset start =
                    kernel.symbol().type() == Symbol.Type.HSA_KERNEL ? kernel.location() : kernel.entry();
            if (start != null) {
                byPlace.putIfAbsent(place(start.sectionIndex(), start.offset()), kernel);
            }
        }
    }

    /** Writes nothing unless a kernel starts at the offset. */
    void write(Area area, long offset) {
        Kernel kernel = byPlace.get(place(area.index(), offset));
        if (kernel == null) {
            return;
        }
        listing.paragraph();
        listing.comment("Kernel " + kernel.name());
        KernelMetadata metadata = kernel.metadata();
        for (Argument argument : metadata == null ? List.<Argument>of() : metadata.arguments()) {
            if (!argument.isHidden()) {
                String type = argument.keys()
                        .string(".type_name")
                        .orElse(argument.keys().string(Keys.VALUE_KIND).orElse(""));
                listing.comment("  " + Literals.hex(argument.offset()) + "  " + argument.shortLabel() + ": " + type
                        + ", " + argument.size() + (argument.size() == 1 ? " byte" : " bytes"));
            }
        }
    }

    private static List<Long> place(long section, long offset) {
        return List.of(section, offset);
    }
}
