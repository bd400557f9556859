package org.gfxas.report;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.isa.RegisterFile;
import org.gfxas.metadata.Argument;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table of registers at entry, in which each preloaded argument has its own.
 *
 * @param holds the value's id, or the label of a preloaded argument
 * @param argument the one that was preloaded
 */
record EntryRow(EntryLocation place, String holds, @Nullable Argument argument) {
    /** SGPRs come first, and VGPRs last. */
    static List<EntryRow> of(KernelDescriptor descriptor, List<Argument> arguments) {
        List<EntryRow> rows = new ArrayList<>();
        List<EntryRow> later = new ArrayList<>();
        for (EntryLocation place : descriptor.entryRegisters().places()) {
            if (place.enabled() && place.value() == EntryValue.PRELOADED_ARGUMENTS) {
                long start = Integer.BYTES * descriptor.get(DescriptorField.USER_SGPR_KERNARG_PRELOAD_OFFSET);
                rows.addAll(preloaded(place, start, arguments));
            } else if (place.enabled()) {
                (place.file() == RegisterFile.SGPR ? rows : later)
                        .add(new EntryRow(place, place.value().id(), null));
            }
        }
        rows.addAll(later);
        return rows;
    }

    /** Who fills the registers in. */
    String source() {
        return switch (place.value().bank()) {
            case USER_SGPRS -> place.value() == EntryValue.PRELOADED_ARGUMENTS ? "preload" : "user";
            case SYSTEM_SGPRS -> place.file() == RegisterFile.SGPR ? "system" : "architected";
            case FLAT_SCRATCH -> "architected";
            case VGPRS -> "system";
        };
    }

    private static List<EntryRow> preloaded(EntryLocation place, long start, List<Argument> arguments) {
        long end = start + (long) Integer.BYTES * place.count();
        List<EntryRow> rows = new ArrayList<>();
        for (Argument argument : arguments) {
            long from = Math.max(argument.offset(), start);
            long to = Math.min(argument.end(), end);
            if (from < to) {
                String part = to - from == argument.size() ? "" : bytes(from - argument.offset(), to - from);
                EntryLocation slice = place.slice((int) (from - start), (int) (to - from));
                rows.add(new EntryRow(slice, argument.label() + part, argument));
            }
        }
        return rows.isEmpty() ? List.of(new EntryRow(place, "kernarg" + bytes(start, end - start), null)) : rows;
    }

    private static String bytes(long first, long count) {
        return " (bytes " + first + " to " + (first + count - 1) + ")";
    }
}
