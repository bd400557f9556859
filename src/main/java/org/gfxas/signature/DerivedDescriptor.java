package org.gfxas.signature;

import static org.gfxas.descriptor.DescriptorField.ACCUM_OFFSET;
import static org.gfxas.descriptor.DescriptorField.BARRIERS_IN_A_BLOCK;
import static org.gfxas.descriptor.DescriptorField.FLOAT_DENORM_MODE_32;
import static org.gfxas.descriptor.DescriptorField.INST_PREF_SIZE;
import static org.gfxas.descriptor.DescriptorField.KERNARG_SIZE;
import static org.gfxas.descriptor.DescriptorField.NAMED_BARRIER_COUNT;
import static org.gfxas.descriptor.DescriptorField.NEXT_FREE_SGPR;
import static org.gfxas.descriptor.DescriptorField.NEXT_FREE_VGPR;
import static org.gfxas.descriptor.DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE;
import static org.gfxas.descriptor.DescriptorField.RESERVE_FLAT_SCRATCH;
import static org.gfxas.descriptor.DescriptorField.RESERVE_VCC;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_COUNT;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_SEGMENT_PTR;
import static org.gfxas.descriptor.DescriptorField.USES_DYNAMIC_STACK;
import static org.gfxas.descriptor.DescriptorField.WAVEFRONT_SIZE32;
import static org.gfxas.descriptor.DescriptorField.WORKGROUP_PROCESSOR_MODE;
import static org.gfxas.descriptor.KernelDescriptor.LARGEST_ACCUM_OFFSET;
import static org.gfxas.elf.Rounding.alignTo;
import static org.gfxas.metadata.KernelMetadata.LARGEST_WORKGROUP;
import static org.gfxas.target.RegisterBudget.ACCUM_OFFSET_GRANULE;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.DescriptorValues;
import org.gfxas.descriptor.EntryRegisters;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.descriptor.FieldValue;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.gfxas.target.Target;

/**
 * The values of a descriptor: those that the author gives, and the rest as the arguments and the code need them. Each
 * may depend on any that was given. On gfx90a, code that uses {@code v9} and {@code a3} gets an accumulator offset of 12
 * and 16 vector registers; if the author puts the offset at 32, it gets 36.
 */
public final class DerivedDescriptor implements DescriptorValues {
    private static final int KEEP_DENORMALS = 3;

    /** Where a processor has {@link Feature#USER_SGPR_INIT_BUG}. */
    private static final int FEWEST_SGPRS_AT_ENTRY = 16;

    /**
     * What a kernel's code uses.
     *
     * @param named the values at entry that it uses by name
     * @param highestBarrier of the named ones; 0 for none
     * @param size in bytes
     */
    public record Usage(RegisterUse registers, Set<EntryValue> named, int highestBarrier, long size) {}

    private final Map<DescriptorField, FieldValue> values = new EnumMap<>(DescriptorField.class);
    private final List<FieldValue> derived = new ArrayList<>();
    private final RegisterUse registers;
    private final Target target;
    private final CodeObjectVersion version;
    private final int position;
    private final boolean scratchIsImplied;
    private final EntryRegisters atFirstLine;

    /**
     * @param target with the wave size that the code was assembled for
     * @param position the signature's
     */
    public DerivedDescriptor(
            List<FieldValue> given,
            KernargSegment segment,
            Usage code,
            Target target,
            CodeObjectVersion version,
            int position) {
        this.registers = code.registers;
        this.target = target;
        this.version = version;
        this.position = position;
        for (FieldValue value : given) {
            values.putIfAbsent(value.field(), value);
        }
        derive(KERNARG_SIZE, segment.size());
        enable(code.named);
        derive(USER_SGPR_KERNARG_SEGMENT_PTR, segment.size() > 0 ? 1 : 0);
        derive(WAVEFRONT_SIZE32, target.isWave32() ? 1 : 0);
        DescriptorField scratch = DescriptorField.enablingScratchOn(target.processor());
        scratchIsImplied =
                !values.containsKey(scratch) && (get(PRIVATE_SEGMENT_FIXED_SIZE) != 0 || get(USES_DYNAMIC_STACK) != 0);
        if (scratchIsImplied) {
            derive(scratch, 1);
        }
        atFirstLine = entryRegisters();
        if (target.has(Feature.USER_SGPR_INIT_BUG) && waveSize() == 32) {
            derive(USER_SGPR_COUNT, atFirstLine.userSgprs() + Math.max(0, FEWEST_SGPRS_AT_ENTRY - atFirstLine.sgprs()));
        }
        derive(NAMED_BARRIER_COUNT, alignTo(code.highestBarrier, BARRIERS_IN_A_BLOCK) / BARRIERS_IN_A_BLOCK);
        deriveVgprs(atFirstLine.vgprs());
        derive(
                NEXT_FREE_SGPR,
                Math.max(registers.count(RegisterFile.SGPR), entryRegisters().sgprs()));
        if (target.has(Feature.FAST_F32_DENORMALS)) {
            derive(FLOAT_DENORM_MODE_32, KEEP_DENORMALS);
        }
        derive(INST_PREF_SIZE, KernelDescriptor.prefetchSize(code.size, INST_PREF_SIZE.mask(target.processor())));
    }

    /** Where the author's code finds the values at entry: as if no padding of the user SGPRs had been derived. */
    public EntryRegisters atFirstLine() {
        return atFirstLine;
    }

    /** Whether the author wants a value that is enabled, by a setting or by its name. */
    public boolean isAskedFor(EntryValue value) {
        return !scratchIsImplied || value != EntryValue.PRIVATE_SEGMENT_WAVEFRONT_OFFSET;
    }

    /** One past the highest register of a file that an instruction names. */
    public int registersNamed(RegisterFile file) {
        return registers.count(file);
    }

    @Override
    public Processor processor() {
        return target.processor();
    }

    @Override
    public long get(DescriptorField field) {
        return setting(field).value();
    }

    /** The values that the author left out. */
    public List<FieldValue> derived() {
        return List.copyOf(derived);
    }

    /** The field as given, derived or left to its default; 0 if the target has none. */
    public FieldValue setting(DescriptorField field) {
        FieldValue value = values.get(field);
        long usual = field.existsOn(target.processor()) ? field.defaultValue(target, version) : 0;
        return value != null ? value : new FieldValue(field, usual, position, false);
    }

    /** The target with the wave size of a launch. */
    Target launched() {
        return launchedOn(target);
    }

    int agprs() {
        return registers.count(RegisterFile.AGPR);
    }

    /** With the room for vcc, xnack_mask and flat_scratch. */
    long sgprs() {
        return get(NEXT_FREE_SGPR)
                + RegisterBudget.extraSgprs(
                        target.processor(),
                        get(RESERVE_VCC) != 0,
                        get(RESERVE_FLAT_SCRATCH) != 0,
                        target.xnack().mayBeOn());
    }

    /** All waves of a work-group must fit at once on the SIMDs that they can share. */
    int largestWorkgroup() {
        boolean wgpMode = get(WORKGROUP_PROCESSOR_MODE) != 0;
        return Math.min(
                LARGEST_WORKGROUP, RegisterBudget.workItemsByVgprs(launched(), (int) get(NEXT_FREE_VGPR), wgpMode));
    }

    /** From the last to the first, since the work-item's z needs more of a field than its y. Only its own directive preloads. */
    private void enable(Set<EntryValue> named) {
        EntryValue[] all = EntryValue.values();
        for (int i = all.length - 1; i >= 0; i--) {
            EntryValue value = all[i];
            if (named.contains(value)
                    && value != EntryValue.PRELOADED_ARGUMENTS
                    && get(value.field()) < value.enabledFrom()) {
                derive(value.field(), value.enabledFrom());
            }
        }
    }

    private void deriveVgprs(long vgprsAtEntry) {
        long vgprs = Math.max(registers.count(RegisterFile.VGPR), vgprsAtEntry);
        long agprs = registers.count(RegisterFile.AGPR);
        if (values.containsKey(ACCUM_OFFSET)) {
            derive(NEXT_FREE_VGPR, Math.max(vgprs, get(ACCUM_OFFSET) + agprs));
            return;
        }
        derive(NEXT_FREE_VGPR, RegisterBudget.totalVgprs(target.processor(), agprs, vgprs));
        // Registers that the author asks for beyond the code's are VGPRs, unless the code has AGPRs.
        long allocated = Math.max(1, get(NEXT_FREE_VGPR));
        long beforeAgprs = agprs == 0 ? allocated : Math.min(vgprs, allocated);
        derive(ACCUM_OFFSET, Math.min(LARGEST_ACCUM_OFFSET, alignTo(beforeAgprs, ACCUM_OFFSET_GRANULE)));
    }

    private void derive(DescriptorField field, long number) {
        if (field.existsOn(target.processor()) && !values.containsKey(field)) {
            FieldValue value = new FieldValue(field, number, position, false);
            values.put(field, value);
            derived.add(value);
        }
    }
}
