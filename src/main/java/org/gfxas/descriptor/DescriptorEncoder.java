package org.gfxas.descriptor;

import static org.gfxas.descriptor.DescriptorField.ACCUM_OFFSET;
import static org.gfxas.descriptor.DescriptorField.KERNARG_SIZE;
import static org.gfxas.descriptor.DescriptorField.NAMED_BARRIER_COUNT;
import static org.gfxas.descriptor.DescriptorField.NEXT_FREE_SGPR;
import static org.gfxas.descriptor.DescriptorField.NEXT_FREE_VGPR;
import static org.gfxas.descriptor.DescriptorField.RESERVE_FLAT_SCRATCH;
import static org.gfxas.descriptor.DescriptorField.RESERVE_VCC;
import static org.gfxas.descriptor.DescriptorField.RESERVE_XNACK_MASK;
import static org.gfxas.descriptor.DescriptorField.SHARED_VGPR_COUNT;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_COUNT;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH;
import static org.gfxas.descriptor.DescriptorField.USER_SGPR_KERNARG_PRELOAD_OFFSET;
import static org.gfxas.descriptor.DescriptorField.WAVEFRONT_SIZE32;
import static org.gfxas.descriptor.KernelDescriptor.LARGEST_ACCUM_OFFSET;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Rounding;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.gfxas.target.Target;

/**
 * Turns the values of one {@code .amdhsa_kernel} block into a descriptor, and reports those that do not fit. Most are
 * stored as written, but the register counts are stored in blocks, with what the hardware adds: on gfx900, {@code
 * .amdhsa_next_free_sgpr 12} and 6 SGPRs for {@code vcc}, {@code xnack_mask} and {@code flat_scratch} make 3 blocks of
 * 8, stored as 2.
 */
public final class DescriptorEncoder implements DescriptorValues {
    private static final List<DescriptorField> FIELDS = List.of(DescriptorField.values());

    private final Target target;
    private final Processor processor;
    private final CodeObjectVersion version;
    private final int blockPosition;
    private final Reporter reporter;
    private final Map<DescriptorField, FieldValue> given = new EnumMap<>(DescriptorField.class);
    private final long[] words = new long[DescriptorWord.values().length];

    private DescriptorEncoder(Target target, CodeObjectVersion version, int blockPosition, Reporter reporter) {
        this.target = target;
        this.processor = target.processor();
        this.version = version;
        this.blockPosition = blockPosition;
        this.reporter = reporter;
    }

    /** The descriptor, with an entry offset of 0. The values are of distinct fields that exist on the target. */
    public static KernelDescriptor encode(
            List<FieldValue> values, Target target, CodeObjectVersion version, int blockPosition, Reporter reporter) {
        return new DescriptorEncoder(target, version, blockPosition, reporter).encode(values);
    }

    private KernelDescriptor encode(List<FieldValue> values) {
        for (DescriptorField field : FIELDS) {
            if (field.existsOn(processor)) {
                store(field, field.defaultValue(target, version));
            }
        }
        for (FieldValue value : values) {
            accept(value);
        }
        long userSgprs = userSgprs();
        long vgprBlocks = vgprBlocks();
        store(NEXT_FREE_VGPR, vgprBlocks);
        store(NEXT_FREE_SGPR, sgprBlocks(userSgprs));
        store(USER_SGPR_COUNT, userSgprs);
        if (given.containsKey(ACCUM_OFFSET)) {
            store(ACCUM_OFFSET, accumBlocks());
        }
        checkPreload();
        checkSharedVgprs(vgprBlocks);
        checkXnackMask();
        return finish();
    }

    private void accept(FieldValue value) {
        DescriptorField field = value.field();
        given.put(field, value);
        if (field.isInBlocks()) {
            return;
        }
        long largest = field == USER_SGPR_KERNARG_PRELOAD_LENGTH ? processor.maxUserSgprs() : field.mask(processor);
        if (value.value() < 0 || value.value() > largest) {
            outOfRange(field, largest == 1 ? "0 or 1" : "0 to " + largest);
            if (!value.late() && field != NAMED_BARRIER_COUNT) {
                // Forgetting the value keeps the rules that depend on it from adding messages of their own.
                given.remove(field);
                return;
            }
        }
        store(field, value.value());
    }

    private long userSgprs() {
        long implied = entryRegisters().enabledUserSgprs();
        if (!given.containsKey(USER_SGPR_COUNT)) {
            if (implied > USER_SGPR_COUNT.mask(processor)) {
                error(
                        USER_SGPR_KERNARG_PRELOAD_LENGTH,
                        "the kernel enables " + implied + " user SGPRs, but a descriptor can count only "
                                + USER_SGPR_COUNT.mask(processor));
            }
            return implied;
        }
        if (get(USER_SGPR_COUNT) < implied) {
            error(
                    USER_SGPR_COUNT,
                    stated(USER_SGPR_COUNT) + ", but the enabled user SGPRs take " + implied
                            + "; raise it or leave it out");
        }
        return get(USER_SGPR_COUNT);
    }

    private long vgprBlocks() {
        boolean wave32 = given.containsKey(WAVEFRONT_SIZE32) ? get(WAVEFRONT_SIZE32) != 0 : target.isWave32();
        int granule = processor.vgprEncodingGranule(wave32);
        long largest = (NEXT_FREE_VGPR.mask(processor) + 1) * granule;
        if (get(NEXT_FREE_VGPR) < 0 || get(NEXT_FREE_VGPR) > largest) {
            outOfRange(NEXT_FREE_VGPR, "0 to " + largest);
        }
        return blocks(get(NEXT_FREE_VGPR), granule);
    }

    private long sgprBlocks(long userSgprs) {
        long count = get(NEXT_FREE_SGPR);
        if (processor.has(Feature.FIXED_SGPR_ALLOCATION)) {
            if (count < 0) {
                outOfRange(NEXT_FREE_SGPR, "0 or more");
            }
            return 0;
        }
        // Preloaded arguments need room even if no instruction names them, which LLVM 19 did not yet allow for.
        if (count >= 0 && get(USER_SGPR_KERNARG_PRELOAD_LENGTH) != 0 && !processor.has(Feature.RETIRED)) {
            count = Math.max(count, userSgprs);
        }
        int extra = RegisterBudget.extraSgprs(
                processor,
                get(RESERVE_VCC) != 0,
                get(RESERVE_FLAT_SCRATCH) != 0,
                target.xnack().mayBeOn());
        long largest = isLate(NEXT_FREE_SGPR)
                ? (NEXT_FREE_SGPR.mask(processor) + 1) * RegisterBudget.SGPR_ENCODING_GRANULE - extra
                : largestNextFreeSgpr(processor, isLate(RESERVE_VCC) || isLate(RESERVE_FLAT_SCRATCH) ? 0 : extra);
        if (count < 0 || count > largest) {
            outOfRange(NEXT_FREE_SGPR, "0 to " + largest + " on " + processor);
        }
        long total = processor.has(Feature.SGPR_INIT_BUG) ? processor.addressableSgprs() : count + extra;
        return blocks(total, RegisterBudget.SGPR_ENCODING_GRANULE);
    }

    /** From gfx8 the extra SGPRs lie above the addressable ones, unless the allocation is fixed by the init bug. */
    static int largestNextFreeSgpr(Processor processor, int extra) {
        boolean above = processor.has(Feature.XNACK_MASK_SGPRS) && !processor.has(Feature.SGPR_INIT_BUG);
        return processor.addressableSgprs() - (above ? 0 : extra);
    }

    private long accumBlocks() {
        int granule = RegisterBudget.ACCUM_OFFSET_GRANULE;
        long offset = get(ACCUM_OFFSET);
        long vgprs = Rounding.alignTo(Math.max(1, get(NEXT_FREE_VGPR)), granule);
        if (offset < granule || offset > LARGEST_ACCUM_OFFSET || offset % granule != 0) {
            outOfRange(ACCUM_OFFSET, "a multiple of 4 from 4 to " + LARGEST_ACCUM_OFFSET);
        } else if (offset > vgprs && isEarly(ACCUM_OFFSET) && isEarly(NEXT_FREE_VGPR)) {
            error(
                    ACCUM_OFFSET,
                    stated(ACCUM_OFFSET) + ", past the kernel's registers: " + stated(NEXT_FREE_VGPR)
                            + ", so it can be at most " + vgprs);
        }
        return offset / granule - 1;
    }

    private void checkPreload() {
        long length = get(USER_SGPR_KERNARG_PRELOAD_LENGTH);
        long end = Integer.BYTES * (get(USER_SGPR_KERNARG_PRELOAD_OFFSET) + length);
        if (length != 0 && get(KERNARG_SIZE) != 0 && end > get(KERNARG_SIZE)) {
            error(
                    USER_SGPR_KERNARG_PRELOAD_LENGTH,
                    "the preloaded arguments end at byte " + end + ", but " + stated(KERNARG_SIZE));
        }
    }

    private void checkSharedVgprs(long vgprBlocks) {
        long shared = get(SHARED_VGPR_COUNT);
        if (shared == 0) {
            return;
        }
        long largest = (NEXT_FREE_VGPR.mask(processor) - vgprBlocks) / 2;
        if (given.containsKey(WAVEFRONT_SIZE32) && get(WAVEFRONT_SIZE32) != 0) {
            error(SHARED_VGPR_COUNT, "only a wave64 kernel can share VGPRs; remove " + SHARED_VGPR_COUNT.directive());
        } else if (largest >= 0 && shared > largest && isEarly(NEXT_FREE_VGPR)) {
            error(
                    SHARED_VGPR_COUNT,
                    stated(SHARED_VGPR_COUNT) + ", but " + stated(NEXT_FREE_VGPR) + ", which leaves room for "
                            + largest);
        }
    }

    private void checkXnackMask() {
        long needed = RESERVE_XNACK_MASK.defaultValue(target, version);
        if (get(RESERVE_XNACK_MASK) != needed) {
            String cure = processor.has(Feature.XNACK)
                    ? ", or assemble with -mattr=" + (needed == 0 ? "+" : "-") + "xnack"
                    : "";
            error(
                    RESERVE_XNACK_MASK,
                    stated(RESERVE_XNACK_MASK) + ", but the target " + target.shortId() + " needs " + needed
                            + "; leave it out" + cure);
        }
    }

    private KernelDescriptor finish() {
        ByteSink bytes = new ByteSink(KernelDescriptor.SIZE).zeros(KernelDescriptor.SIZE);
        for (DescriptorWord word : DescriptorWord.values()) {
            bytes.patch(word.offset, words[word.ordinal()], word.size);
        }
        return new KernelDescriptor(bytes.toBytes(), processor);
    }

    /** Like LLVM, lets a value that is too wide spill into the next field; that has been reported. */
    private void store(DescriptorField field, long value) {
        int word = field.word.ordinal();
        words[word] = (words[word] & ~(field.mask(processor) << field.shift)) | value << field.shift;
    }

    private static long blocks(long registers, int granule) {
        return Rounding.alignTo(Math.max(1, registers), granule) / granule - 1;
    }

    @Override
    public Processor processor() {
        return processor;
    }

    /** As written in the block, or else the default. */
    @Override
    public long get(DescriptorField field) {
        FieldValue value = given.get(field);
        return value != null ? value.value() : field.defaultValue(target, version);
    }

    private boolean isLate(DescriptorField field) {
        FieldValue value = given.get(field);
        return value != null && value.late();
    }

    private boolean isEarly(DescriptorField field) {
        return given.containsKey(field) && !isLate(field);
    }

    private String stated(DescriptorField field) {
        return field.directive() + " is " + get(field);
    }

    private int position(DescriptorField field) {
        FieldValue value = given.get(field);
        return value != null ? value.position() : blockPosition;
    }

    /** Where LLVM would write the value all the same, the error is a check that can be turned off. */
    private void outOfRange(DescriptorField field, String range) {
        String text = stated(field) + ", but must be " + range;
        if (isLate(field) || field == NAMED_BARRIER_COUNT) {
            reporter.report(Message.of(Check.VALUE_RANGE, position(field), text));
        } else {
            error(field, text);
        }
    }

    private void error(DescriptorField field, String text) {
        reporter.report(Message.error(position(field), text));
    }
}
