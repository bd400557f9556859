package org.gfxas.descriptor;

import java.util.OptionalInt;
import org.gfxas.elf.Bytes;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.gfxas.target.Target;

/** The 64 bytes of a descriptor, and what they mean on a processor. */
public record KernelDescriptor(Bytes bytes, Processor processor) implements DescriptorValues {
    public static final int SIZE = 64;
    public static final int ALIGNMENT = 64;
    public static final int ENTRY_ALIGNMENT = 256;
    public static final int LARGEST_ACCUM_OFFSET = 256;

    /** The bytes of code for each step of {@link DescriptorField#INST_PREF_SIZE}. */
    public static final int PREFETCH_UNIT = 128;

    /** Where the descriptor holds the distance from its own start to the kernel's first instruction. */
    public static final int ENTRY_OFFSET_AT = 16;

    /** What a descriptor's symbol adds to the kernel's name. */
    public static final String SYMBOL_SUFFIX = ".kd";

    public KernelDescriptor {
        if (bytes.length() != SIZE) {
            throw new IllegalArgumentException("a descriptor has " + SIZE + " bytes");
        }
    }

    /** The field's bits; 0 if the processor has no such field or it is not stored. */
    @Override
    public long get(DescriptorField field) {
        if (!field.existsOn(processor) || field.word == DescriptorWord.NONE) {
            return 0;
        }
        return bytes.u32(field.word.offset) >>> field.shift & field.mask(processor);
    }

    /** The value of {@link DescriptorField#INST_PREF_SIZE} that covers so many bytes, or else its largest. */
    public static long prefetchSize(long bytes, long largest) {
        return Math.min((bytes + PREFETCH_UNIT - 1) / PREFETCH_UNIT, largest);
    }

    public boolean isSet(DescriptorField field) {
        return get(field) != 0;
    }

    public long entryOffset() {
        return bytes.i64(ENTRY_OFFSET_AT);
    }

    /** The VGPRs asked for, in whole blocks; in a unified register file, AGPRs included. */
    public int vgprs() {
        return blocks(DescriptorField.NEXT_FREE_VGPR) * processor.vgprEncodingGranule(waveSize() == 32);
    }

    /** The SGPRs asked for, in whole blocks, with the room for vcc, xnack_mask and flat_scratch. */
    public int sgprs() {
        if (processor.has(Feature.FIXED_SGPR_ALLOCATION)) {
            return processor.addressableSgprs();
        }
        return blocks(DescriptorField.NEXT_FREE_SGPR) * RegisterBudget.SGPR_ENCODING_GRANULE;
    }

    /** The largest work-group that its VGPRs leave room for, which may be more than any launch can have. */
    public int mostWorkItems(Target target) {
        return RegisterBudget.workItemsByVgprs(
                launchedOn(target), vgprs(), isSet(DescriptorField.WORKGROUP_PROCESSOR_MODE));
    }

    /** Where {@code a0} lies in a unified register file; empty on other processors. */
    public OptionalInt accumOffset() {
        return DescriptorField.ACCUM_OFFSET.existsOn(processor)
                ? OptionalInt.of(blocks(DescriptorField.ACCUM_OFFSET) * RegisterBudget.ACCUM_OFFSET_GRANULE)
                : OptionalInt.empty();
    }

    private int blocks(DescriptorField field) {
        return (int) get(field) + 1;
    }
}
