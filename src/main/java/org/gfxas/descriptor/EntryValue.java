package org.gfxas.descriptor;

import static org.gfxas.descriptor.DescriptorField.ENABLE_PRIVATE_SEGMENT;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_ID_X;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_ID_Y;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_ID_Z;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_SGPR_WORKGROUP_INFO;
import static org.gfxas.descriptor.DescriptorField.SYSTEM_VGPR_WORKITEM_ID;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_DISPATCH_ID;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_DISPATCH_PTR;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_FLAT_SCRATCH_INIT;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_SEGMENT_PTR;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_PRIVATE_SEGMENT_BUFFER;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_PRIVATE_SEGMENT_SIZE;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_QUEUE_PTR;
import static org.gfxas.isa.RegisterFile.TTMP;
import static org.gfxas.isa.RegisterFile.VGPR;
import static org.gfxas.target.Feature.ARCHITECTED_SGPRS;
import static org.gfxas.target.Feature.PACKED_WORKITEM_IDS;

import java.util.Locale;
import org.gfxas.isa.RegisterFile;
import org.gfxas.target.Feature;
import org.jspecify.annotations.Nullable;

/** What a wave can find in its registers when it starts, in the order in which {@link EntryRegisters} places it. */
public enum EntryValue {
    // The field that enables it, and the least value that does; where it goes, and the registers that it takes there
    // (for SGPRs, per unit of the field); then where it lies instead on a processor with some feature.
    PRIVATE_SEGMENT_BUFFER(USER_SGPR_PRIVATE_SEGMENT_BUFFER, 1, Bank.USER_SGPRS, 4, null),
    DISPATCH_PTR(USER_SGPR_DISPATCH_PTR, 1, Bank.USER_SGPRS, 2, null),
    QUEUE_PTR(USER_SGPR_QUEUE_PTR, 1, Bank.USER_SGPRS, 2, null),
    KERNARG_SEGMENT_PTR(USER_SGPR_KERNARG_SEGMENT_PTR, 1, Bank.USER_SGPRS, 2, null),
    DISPATCH_ID(USER_SGPR_DISPATCH_ID, 1, Bank.USER_SGPRS, 2, null),
    FLAT_SCRATCH_INIT(USER_SGPR_FLAT_SCRATCH_INIT, 1, Bank.USER_SGPRS, 2, null),
    PRIVATE_SEGMENT_SIZE(USER_SGPR_PRIVATE_SEGMENT_SIZE, 1, Bank.USER_SGPRS, 1, null),
    PRELOADED_ARGUMENTS(USER_SGPR_KERNARG_PRELOAD_LENGTH, 1, Bank.USER_SGPRS, 1, null),
    WORKGROUP_ID_X(
            SYSTEM_SGPR_WORKGROUP_ID_X, 1, Bank.SYSTEM_SGPRS, 1, new BitField(ARCHITECTED_SGPRS, TTMP, 9, 0, 32)),
    WORKGROUP_ID_Y(
            SYSTEM_SGPR_WORKGROUP_ID_Y, 1, Bank.SYSTEM_SGPRS, 1, new BitField(ARCHITECTED_SGPRS, TTMP, 7, 0, 16)),
    WORKGROUP_ID_Z(
            SYSTEM_SGPR_WORKGROUP_ID_Z, 1, Bank.SYSTEM_SGPRS, 1, new BitField(ARCHITECTED_SGPRS, TTMP, 7, 16, 16)),
    WORKGROUP_INFO(SYSTEM_SGPR_WORKGROUP_INFO, 1, Bank.SYSTEM_SGPRS, 1, null),
    PRIVATE_SEGMENT_WAVEFRONT_OFFSET(SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET, 1, Bank.SYSTEM_SGPRS, 1, null),
    SCRATCH_BASE(ENABLE_PRIVATE_SEGMENT, 1, Bank.FLAT_SCRATCH, 2, null),
    WORKITEM_ID_X(SYSTEM_VGPR_WORKITEM_ID, 0, Bank.VGPRS, 1, new BitField(PACKED_WORKITEM_IDS, VGPR, 0, 0, 10)),
    WORKITEM_ID_Y(SYSTEM_VGPR_WORKITEM_ID, 1, Bank.VGPRS, 1, new BitField(PACKED_WORKITEM_IDS, VGPR, 0, 10, 10)),
    WORKITEM_ID_Z(SYSTEM_VGPR_WORKITEM_ID, 2, Bank.VGPRS, 1, new BitField(PACKED_WORKITEM_IDS, VGPR, 0, 20, 10));

    /** Registers that values fill one after the other. */
    public enum Bank {
        USER_SGPRS,
        SYSTEM_SGPRS,
        FLAT_SCRATCH,
        VGPRS
    }

    /** The bits of one register that a processor with the feature keeps for a value. */
    record BitField(Feature feature, RegisterFile file, int register, int firstBit, int bitCount) {}

    final int registers;

    @SuppressWarnings("ImmutableEnumChecker") // A record of constants is immutable.
    final @Nullable BitField bitField;

    private final DescriptorField field;
    private final int enabledFrom;
    private final Bank bank;

    EntryValue(DescriptorField field, int enabledFrom, Bank bank, int registers, @Nullable BitField bitField) {
        this.field = field;
        this.enabledFrom = enabledFrom;
        this.bank = bank;
        this.registers = registers;
        this.bitField = bitField;
    }

    /** The field that enables it. */
    public DescriptorField field() {
        return field;
    }

    /** The least value of that field that does. */
    public int enabledFrom() {
        return enabledFrom;
    }

    public Bank bank() {
        return bank;
    }

    /** Whether it is an id of the work-group or the work-item, which some processors pack with others. */
    public boolean isId() {
        return bitField != null;
    }

    /** Whether it is a scalar that the waves of a work-group do not share. */
    public boolean differsByWave() {
        return this == WORKGROUP_INFO || this == PRIVATE_SEGMENT_WAVEFRONT_OFFSET;
    }

    /** What a source calls it after its kernel's name. The long name serves too. */
    public String shortId() {
        return this == KERNARG_SEGMENT_PTR ? "kernarg_ptr" : id();
    }

    /** Such as {@code workgroup_id_y}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
