package org.gfxas.disassemble.recover;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.Symbol;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.Routine;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places that must stay aligned when what lies before them changes its size. A file does not record its {@code
 * .p2align} lines, so they are inferred: a kernel's entry needs 256 bytes, and a symbol at 0x40 after one that ends at
 * 0x24 was aligned to at least 32. No guess is made where code runs on into the place.
 */
final class Alignments {
    /** The widest access to a variable, in bytes. */
    private static final int WIDEST_ACCESS = 16;

    /** Hardware that preloads arguments starts a kernel this far past its entry. */
    private static final int PRELOAD_ENTRY = 256;

    private static final String PRELOAD_MOVED = "firmware that preloads arguments enters the kernel here, so the code"
            + " before this line must take exactly 256 bytes";

    private Alignments() {}

    static void infer(Program program, List<CodeFlow> flows, Map<Area, Reachability> reached) {
        for (Area area : program.areas()) {
            area.align(0, area.section().alignment());
        }
        for (Label label : program.labels().symbols()) {
            Area area = label.area();
            if (area != null && label.hasExtent() && area.isLoaded() && !isRunInto(label, area, reached.get(area))) {
                area.align(label.offset(), Math.max(natural(label), afterGap(area, label.offset())));
            }
        }
        Set<String> withPreloadEntry = new HashSet<>();
        for (CodeFlow flow : flows) {
            for (Routine routine : flow.routines()) {
                Kernel kernel = routine.kernel();
                if (kernel != null
                        && routine.word() != flow.graph().code().image().entryOf(kernel)) {
                    withPreloadEntry.add(kernel.name());
                }
            }
        }
        for (Kernel kernel : program.object().kernels()) {
            if (kernel.symbol().type() == Symbol.Type.HSA_KERNEL) {
                align(program, kernel.location(), KernelDescriptor.ENTRY_ALIGNMENT);
                continue;
            }
            align(program, kernel.location(), KernelDescriptor.ALIGNMENT);
            align(program, kernel.entry(), KernelDescriptor.ENTRY_ALIGNMENT);
            if (withPreloadEntry.contains(kernel.name())) {
                keepPreloadEntry(program, Objects.requireNonNull(kernel.entry()), reached);
            }
        }
    }

    /** Padding that no wave runs can take up an edit of the prologue. An alignment alone would let it grow to 512 bytes. */
    private static void keepPreloadEntry(Program program, Kernel.SectionOffset start, Map<Area, Reachability> reached) {
        Area area = Objects.requireNonNull(program.area(start.sectionIndex()));
        long entry = (long) start.offset() + PRELOAD_ENTRY;
        if (!Objects.requireNonNull(reached.get(area)).fallsInto(entry)) {
            area.align(entry, PRELOAD_ENTRY);
        }
        program.fixSpan(area, start.offset(), entry, PRELOAD_MOVED);
    }

    /** A variable after a call that never returns is not run into, but one that names a literal is. */
    private static boolean isRunInto(Label label, Area area, @Nullable Reachability code) {
        if (code == null) {
            return false;
        } else if (label.symbol().type() == Symbol.Type.OBJECT) {
            return code.isWithinInstruction(label.offset(), label.symbol().size());
        }
        Long gap = area.marks().lowerKey(label.offset());
        return code.fallsInto(label.offset())
                || code.isWithinInstruction(label.offset() - 1, 2)
                || (gap != null && code.fallsInto(gap));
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

    private static void align(Program program, Kernel.@Nullable SectionOffset place, int boundary) {
        Area area = place == null ? null : program.area(place.sectionIndex());
        if (place != null && area != null && area.holds(place.offset(), 0)) {
            area.align(place.offset(), boundary);
        }
    }
}
