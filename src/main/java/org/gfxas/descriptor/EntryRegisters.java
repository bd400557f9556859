package org.gfxas.descriptor;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gfxas.descriptor.EntryValue.Bank;
import org.gfxas.isa.RegisterFile;
import org.gfxas.target.Feature;
import org.jspecify.annotations.Nullable;

/**
 * Which registers hold what when a wave starts. Few values have a register of their own: most follow those that are
 * enabled before them, so one more setting moves the rest.
 *
 * <pre>
 *                       gfx900   with dispatch_ptr   gfx1201
 * dispatch_ptr                   s[0:1]
 * kernarg_segment_ptr   s[0:1]   s[2:3]              s[0:1]
 * workgroup_id_x        s2       s4                  ttmp9
 * workitem_id_y         v1       v1                  v0, bits 19:10
 * </pre>
 */
public final class EntryRegisters {
    /** Where SGPRs are architected, this trap register has the number of the wave in its work-group, in bits 29:25. */
    public static final int TTMP_OF_WAVE_ID = 8;

    private final DescriptorValues descriptor;
    private final Map<EntryValue, EntryLocation> places = new EnumMap<>(EntryValue.class);
    private final long enabledUserSgprs;
    private final long userSgprs;
    private final long sgprs;

    EntryRegisters(DescriptorValues descriptor) {
        this.descriptor = descriptor;
        enabledUserSgprs = fill(Bank.USER_SGPRS, RegisterFile.SGPR, 0);
        userSgprs = Math.max(enabledUserSgprs, descriptor.get(DescriptorField.USER_SGPR_COUNT));
        sgprs = fill(Bank.SYSTEM_SGPRS, RegisterFile.SGPR, userSgprs);
        fill(Bank.FLAT_SCRATCH, null, 0);
        fill(Bank.VGPRS, RegisterFile.VGPR, 0);
    }

    /** Every value that the processor has a field for, enabled or not, in the order of {@link EntryValue}. */
    public List<EntryLocation> places() {
        return new ArrayList<>(places.values());
    }

    /** Enabled or not; null if the processor has no such value. */
    public @Nullable EntryLocation place(EntryValue value) {
        return places.get(value);
    }

    /** Null unless it is enabled. */
    public @Nullable EntryLocation find(EntryValue value) {
        EntryLocation place = places.get(value);
        return place != null && place.enabled() ? place : null;
    }

    /** The least that {@link DescriptorField#USER_SGPR_COUNT} may be. */
    public long enabledUserSgprs() {
        return enabledUserSgprs;
    }

    /** With those that the descriptor counts beyond the enabled ones. The system SGPRs follow them. */
    public long userSgprs() {
        return userSgprs;
    }

    /** The SGPRs that the hardware writes, whether or not the code reads them. */
    public long sgprs() {
        return sgprs;
    }

    /** The VGPRs that it writes. */
    public long vgprs() {
        boolean packed = descriptor.processor().has(Feature.PACKED_WORKITEM_IDS);
        return packed ? 1 : descriptor.get(DescriptorField.SYSTEM_VGPR_WORKITEM_ID) + 1;
    }

    /** Places the values of a bank from a register on, and returns the register after them. */
    private long fill(Bank bank, @Nullable RegisterFile file, long first) {
        long next = first;
        for (EntryValue value : EntryValue.values()) {
            if (value.bank() != bank || !value.field().existsOn(descriptor.processor())) {
                continue;
            }
            long setting = descriptor.get(value.field());
            boolean enabled = setting >= value.enabledFrom();
            EntryValue.BitField bitField = value.bitField;
            if (bitField != null && descriptor.processor().has(bitField.feature())) {
                places.put(
                        value,
                        new EntryLocation(
                                value,
                                enabled,
                                bitField.file(),
                                bitField.register(),
                                bitField.firstBit(),
                                bitField.bitCount()));
            } else {
                long taken = file == RegisterFile.SGPR ? value.registers * setting : value.registers;
                int bits = Integer.SIZE * (enabled ? (int) taken : value.registers);
                places.put(value, new EntryLocation(value, enabled, file, (int) next, 0, bits));
                next += taken;
            }
        }
        return next;
    }
}
