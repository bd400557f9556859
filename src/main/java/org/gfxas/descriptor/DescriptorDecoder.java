package org.gfxas.descriptor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Bytes;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.RegisterBudget;
import org.gfxas.target.Target;

/**
 * Finds an {@code .amdhsa_kernel} block that gives a descriptor. The bits do not say what the author wrote: on gfx900,
 * 24 SGPRs may be 18 and room for the named ones, or with {@code xnack-} 24 and no such room. So this guesses, and
 * encodes the guess to see whether the same bytes come back.
 */
public final class DescriptorDecoder implements Reporter {
    private boolean refused;

    private DescriptorDecoder() {}

    /** A value for every field of the target; empty if the descriptor has bits that no block can give. */
    public static Optional<List<FieldValue>> decode(
            KernelDescriptor descriptor, Target target, CodeObjectVersion version) {
        // The descriptor holds only the sum of the SGPRs, so any reservation that reaches that sum will do.
        for (boolean reserve : new boolean[] {true, false}) {
            List<FieldValue> values = values(descriptor, target, reserve);
            DescriptorDecoder trial = new DescriptorDecoder();
            Bytes again = DescriptorEncoder.encode(values, target, version, Message.NOWHERE, trial)
                    .bytes();
            if (!trial.refused && equalButForEntry(again, descriptor.bytes())) {
                return Optional.of(values);
            }
        }
        return Optional.empty();
    }

    @Override
    public void report(Message message) {
        refused = true;
    }

    private static List<FieldValue> values(KernelDescriptor descriptor, Target target, boolean reserve) {
        List<FieldValue> values = new ArrayList<>();
        for (DescriptorField field : DescriptorField.values()) {
            if (field.existsOn(target.processor())) {
                long value =
                        switch (field) {
                            case NEXT_FREE_VGPR -> descriptor.vgprs();
                            case NEXT_FREE_SGPR -> nextFreeSgpr(descriptor, target, reserve);
                            case ACCUM_OFFSET -> descriptor.accumOffset().orElseThrow();
                            case RESERVE_VCC, RESERVE_FLAT_SCRATCH -> reserve ? 1 : 0;
                            case RESERVE_XNACK_MASK -> target.xnack().mayBeOn() ? 1 : 0;
                            default -> descriptor.get(field);
                        };
                values.add(FieldValue.of(field, value));
            }
        }
        return values;
    }

    private static int nextFreeSgpr(KernelDescriptor descriptor, Target target, boolean reserve) {
        if (target.has(Feature.FIXED_SGPR_ALLOCATION)) {
            return descriptor.sgprs();
        }
        boolean flatScratch = reserve || !DescriptorField.RESERVE_FLAT_SCRATCH.existsOn(target.processor());
        int extra = RegisterBudget.extraSgprs(
                target.processor(), reserve, flatScratch, target.xnack().mayBeOn());
        return Math.min(descriptor.sgprs() - extra, DescriptorEncoder.largestNextFreeSgpr(target.processor(), extra));
    }

    private static boolean equalButForEntry(Bytes a, Bytes b) {
        int before = KernelDescriptor.ENTRY_OFFSET_AT;
        int after = before + Long.BYTES;
        int rest = KernelDescriptor.SIZE - after;
        return a.slice(0, before).equals(b.slice(0, before))
                && a.slice(after, rest).equals(b.slice(after, rest));
    }
}
