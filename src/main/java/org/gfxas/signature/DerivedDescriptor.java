package org.gfxas.signature;

import static org.gfxas.descriptor.DescriptorField.ACCUM_OFFSET;
import static org.gfxas.descriptor.DescriptorField.KERNARG_SIZE;
import static org.gfxas.descriptor.DescriptorField.NEXT_FREE_SGPR;
import static org.gfxas.descriptor.DescriptorField.NEXT_FREE_VGPR;
import static org.gfxas.descriptor.DescriptorField.RESERVE_FLAT_SCRATCH;
import static org.gfxas.descriptor.DescriptorField.RESERVE_VCC;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_SEGMENT_PTR;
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
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.DescriptorValues;
import org.gfxas.descriptor.EntryRegisters;
import org.gfxas.descriptor.FieldValue;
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
    private static final int SIMDS = 4;

    private final Map<DescriptorField, FieldValue> values = new EnumMap<>(DescriptorField.class);
    private final List<FieldValue> derived = new ArrayList<>();
    private final RegisterUse registers;
    private final Target target;
    private final CodeObjectVersion version;
    private final int position;

    /** The target has the wave size that the code was assembled for. The position is the signature's. */
    public DerivedDescriptor(
            List<FieldValue> given,
            KernargSegment segment,
            RegisterUse registers,
            Target target,
            CodeObjectVersion version,
            int position) {
        this.registers = registers;
        this.target = target;
        this.version = version;
        this.position = position;
        for (FieldValue value : given) {
            values.putIfAbsent(value.field(), value);
        }
        derive(KERNARG_SIZE, segment.size());
        derive(USER_SGPR_KERNARG_SEGMENT_PTR, segment.size() > 0 ? 1 : 0);
        derive(WAVEFRONT_SIZE32, target.isWave32() ? 1 : 0);
        EntryRegisters entry = entryRegisters();
        deriveVgprs(entry.vgprs());
        long sgprsAtEntry = target.has(Feature.ARCHITECTED_SGPRS) ? entry.userSgprs() : entry.sgprs();
        derive(NEXT_FREE_SGPR, Math.max(registers.count(RegisterFile.SGPR), sgprsAtEntry));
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
    FieldValue setting(DescriptorField field) {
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
        Target launched = launched();
        int waves = Math.min(
                RegisterBudget.wavesByVgprs(launched, (int) get(NEXT_FREE_VGPR)),
                RegisterBudget.wavesBySgprs(target.processor(), (int) sgprs()));
        boolean halved = target.has(Feature.WGP_MODE) && get(WORKGROUP_PROCESSOR_MODE) == 0;
        return Math.min(LARGEST_WORKGROUP, waves * (halved ? SIMDS / 2 : SIMDS) * launched.waveSize());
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
