package org.gfxas.report;

import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_ID_X;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_ID_Y;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_ID_Z;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_INFO;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_PRELOAD_OFFSET;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.metadata.Argument;
import org.gfxas.target.Feature;
import org.jspecify.annotations.Nullable;

/** The registers that hold something when a wave starts. */
final class EntryState {
    private static final List<DescriptorField> WORKGROUP_IDS =
            List.of(SYSTEM_SGPR_WORKGROUP_ID_X, SYSTEM_SGPR_WORKGROUP_ID_Y, SYSTEM_SGPR_WORKGROUP_ID_Z);
    private static final List<DescriptorField> AFTER_IDS =
            List.of(SYSTEM_SGPR_WORKGROUP_INFO, SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET);
    private static final List<String> WORKITEM_IDS = List.of("workitem_id_x", "workitem_id_y", "workitem_id_z");
    private static final int WORKITEM_ID_BITS = 10;
    private static final int HALF = 16;

    /** Who fills a register in. */
    enum Source {
        USER,
        PRELOAD,
        SYSTEM,
        ARCHITECTED
    }

    /** Part of a register, counted from the lowest bit of the first. */
    record Bits(int first, int count) {}

    /**
     * One value.
     *
     * @param registers as an operand spells them
     * @param holds a directive's name less its prefix, or the name of a preloaded argument
     * @param bits null if it fills the registers
     * @param argument the one that was preloaded
     */
    record Value(
            String registers,
            Source source,
            String holds,
            @Nullable Bits bits,
            @Nullable Argument argument) {}

    private final KernelDescriptor descriptor;
    private final List<Value> values = new ArrayList<>();
    private int nextSgpr;

    private EntryState(KernelDescriptor descriptor) {
        this.descriptor = descriptor;
    }

    static List<Value> of(KernelDescriptor descriptor, List<Argument> arguments) {
        EntryState state = new EntryState(descriptor);
        state.userSgprs(arguments);
        state.systemSgprs();
        state.workitemIds();
        return state.values;
    }

    private void userSgprs(List<Argument> arguments) {
        for (DescriptorField field : DescriptorField.values()) {
            int count = (int) (field.userSgprs() * descriptor.get(field));
            if (count > 0 && field == USER_SGPR_KERNARG_PRELOAD_LENGTH) {
                preloaded(arguments, count);
            } else if (count > 0) {
                add(sgprs(nextSgpr, count), Source.USER, meaning(field), null);
            }
            nextSgpr += count;
        }
        nextSgpr = Math.max(nextSgpr, (int) descriptor.get(DescriptorField.USER_SGPR_COUNT));
    }

    private void preloaded(List<Argument> arguments, int count) {
        long start = Integer.BYTES * descriptor.get(USER_SGPR_KERNARG_PRELOAD_OFFSET);
        int size = Integer.BYTES * count;
        int before = values.size();
        for (Argument argument : arguments) {
            long from = Math.max(argument.offset(), start);
            long to = Math.min(argument.end(), start + size);
            if (from < to) {
                preloadedPart(argument, (int) (from - start), (int) (to - from), from - argument.offset());
            }
        }
        if (values.size() == before) {
            add(sgprs(nextSgpr, count), Source.PRELOAD, "kernarg" + byteRange(start, size), null);
        }
    }

    private void preloadedPart(Argument argument, int at, int size, long skipped) {
        int inFirst = at % Integer.BYTES;
        String registers = sgprs(nextSgpr + at / Integer.BYTES, (inFirst + size - 1) / Integer.BYTES + 1);
        boolean whole = inFirst == 0 && size % Integer.BYTES == 0;
        String holds = KernargMap.label(argument) + (size == argument.size() ? "" : byteRange(skipped, size));
        values.add(new Value(
                registers,
                Source.PRELOAD,
                holds,
                whole ? null : new Bits(Byte.SIZE * inFirst, Byte.SIZE * size),
                argument));
    }

    private void systemSgprs() {
        boolean architected = descriptor.processor().has(Feature.ARCHITECTED_SGPRS);
        if (!architected) {
            addEnabled(WORKGROUP_IDS);
        }
        addEnabled(AFTER_IDS);
        if (architected) {
            architectedId(SYSTEM_SGPR_WORKGROUP_ID_X, "ttmp9", null);
            architectedId(SYSTEM_SGPR_WORKGROUP_ID_Y, "ttmp7", new Bits(0, HALF));
            architectedId(SYSTEM_SGPR_WORKGROUP_ID_Z, "ttmp7", new Bits(HALF, HALF));
        }
        if (descriptor.isSet(DescriptorField.ENABLE_PRIVATE_SEGMENT)) {
            add("flat_scratch", Source.ARCHITECTED, "scratch_base", null);
        }
    }

    private void addEnabled(List<DescriptorField> fields) {
        for (DescriptorField field : fields) {
            if (descriptor.isSet(field)) {
                add(sgprs(nextSgpr++, 1), Source.SYSTEM, meaning(field), null);
            }
        }
    }

    private void architectedId(DescriptorField field, String register, @Nullable Bits bits) {
        if (descriptor.isSet(field)) {
            add(register, Source.ARCHITECTED, meaning(field), bits);
        }
    }

    private void workitemIds() {
        boolean packed = descriptor.processor().has(Feature.PACKED_WORKITEM_IDS);
        long last = Math.min(descriptor.get(DescriptorField.SYSTEM_VGPR_WORKITEM_ID), WORKITEM_IDS.size() - 1);
        for (int i = 0; i <= last; i++) {
            Bits bits = packed ? new Bits(WORKITEM_ID_BITS * i, WORKITEM_ID_BITS) : null;
            add("v" + (packed ? 0 : i), Source.SYSTEM, WORKITEM_IDS.get(i), bits);
        }
    }

    private void add(String registers, Source source, String holds, @Nullable Bits bits) {
        values.add(new Value(registers, source, holds, bits, null));
    }

    private static String meaning(DescriptorField field) {
        String name = field.name().toLowerCase(Locale.ROOT);
        return name.substring(name.indexOf("sgpr_") + "sgpr_".length());
    }

    private static String sgprs(int first, int count) {
        return count == 1 ? "s" + first : "s[" + first + ":" + (first + count - 1) + "]";
    }

    private static String byteRange(long first, int count) {
        return " (bytes " + first + " to " + (first + count - 1) + ")";
    }
}
