package org.gfxas.disassemble.recover;

import java.util.Map;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places that must stay aligned when what lies before them changes its size. A file does not record its {@code
 * .p2align} lines, so they are inferred: a kernel's entry needs 256 bytes, and a symbol at 0x40 after one that ends at
 * 0x24 was aligned to at least 32.
 */
final class Alignments {
    /** The widest access to a variable, in bytes. */
    private static final int WIDEST_ACCESS = 16;

    /** Hardware that preloads arguments starts a kernel this far past its entry. */
    private static final int PRELOAD_ENTRY = 256;

    private Alignments() {}

    static void infer(Program program) {
        for (Area area : program.areas()) {
            area.align(0, area.section().alignment());
        }
        for (Label label : program.labels().symbols()) {
            Area area = label.area();
            if (area != null && label.hasExtent() && area.isLoaded()) {
                area.align(label.offset(), Math.max(natural(label), afterGap(area, label.offset())));
            }
        }
        for (Kernel kernel : program.object().kernels()) {
            boolean hasHeader = kernel.symbol().type() == Symbol.Type.HSA_KERNEL;
            align(
                    program,
                    kernel.location(),
                    0,
                    hasHeader ? KernelDescriptor.ENTRY_ALIGNMENT : KernelDescriptor.ALIGNMENT);
            if (!hasHeader) {
                align(program, kernel.entry(), 0, KernelDescriptor.ENTRY_ALIGNMENT);
            }
            if (!hasHeader && kernel.descriptor().isSet(DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH)) {
                align(program, kernel.entry(), PRELOAD_ENTRY, KernelDescriptor.ENTRY_ALIGNMENT);
            }
        }
    }

    private static long natural(Label label) {
        return label.symbol().type() == Symbol.Type.OBJECT
                ? Long.lowestOneBit(label.symbol().size() | WIDEST_ACCESS)
                : 1;
    }

    /** The least boundary that explains the room between the end of one symbol and the start of the next. */
    private static long afterGap(Area area, long offset) {
        Map.Entry<Long, Mark> before = area.marks().lowerEntry(offset);
        if (before == null
                || before.getValue().ending().isEmpty()
                || !before.getValue().starting().isEmpty()) {
            return 1;
        }
        return Math.min(KernelDescriptor.ENTRY_ALIGNMENT / 2, Long.highestOneBit(offset - before.getKey())) * 2;
    }

    private static void align(Program program, Kernel.@Nullable SectionOffset place, int further, int boundary) {
        Area area = place == null ? null : program.area(place.sectionIndex());
        if (place != null && area != null && area.holds(place.offset(), further)) {
            area.align((long) place.offset() + further, boundary);
        }
    }
}
