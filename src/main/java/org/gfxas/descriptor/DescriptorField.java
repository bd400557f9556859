package org.gfxas.descriptor;

import static org.gfxas.descriptor.DescriptorWord.GROUP_SIZE;
import static org.gfxas.descriptor.DescriptorWord.KERNARG_BYTES;
import static org.gfxas.descriptor.DescriptorWord.NONE;
import static org.gfxas.descriptor.DescriptorWord.PRELOAD;
import static org.gfxas.descriptor.DescriptorWord.PRIVATE_SIZE;
import static org.gfxas.descriptor.DescriptorWord.PROPERTIES;
import static org.gfxas.descriptor.DescriptorWord.RSRC1;
import static org.gfxas.descriptor.DescriptorWord.RSRC2;
import static org.gfxas.descriptor.DescriptorWord.RSRC3;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/**
 * The directives of an {@code .amdhsa_kernel} block and the bits that they set. The register counts and the accumulator
 * offset are stored as a number of blocks less one; every other value is stored as written.
 */
public enum DescriptorField {
    // Word, first bit, width, default; then the feature that a processor needs, and one that it must lack.
    GROUP_SEGMENT_FIXED_SIZE(GROUP_SIZE, 0, 32, 0),
    PRIVATE_SEGMENT_FIXED_SIZE(PRIVATE_SIZE, 0, 32, 0),
    KERNARG_SIZE(KERNARG_BYTES, 0, 32, 0),
    USER_SGPR_COUNT(RSRC2, 1, 5, 0),
    USER_SGPR_PRIVATE_SEGMENT_BUFFER(PROPERTIES, 0, 1, 0, null, Feature.ARCHITECTED_FLAT_SCRATCH),
    USER_SGPR_DISPATCH_PTR(PROPERTIES, 1, 1, 0),
    USER_SGPR_QUEUE_PTR(PROPERTIES, 2, 1, 0),
    USER_SGPR_KERNARG_SEGMENT_PTR(PROPERTIES, 3, 1, 0),
    USER_SGPR_DISPATCH_ID(PROPERTIES, 4, 1, 0),
    USER_SGPR_FLAT_SCRATCH_INIT(PROPERTIES, 5, 1, 0, null, Feature.ARCHITECTED_FLAT_SCRATCH),
    USER_SGPR_PRIVATE_SEGMENT_SIZE(PROPERTIES, 6, 1, 0),
    USER_SGPR_KERNARG_PRELOAD_LENGTH(PRELOAD, 0, 7, 0, Feature.KERNARG_PRELOAD),
    USER_SGPR_KERNARG_PRELOAD_OFFSET(PRELOAD, 7, 9, 0, Feature.KERNARG_PRELOAD),
    WAVEFRONT_SIZE32(PROPERTIES, 10, 1, 0, Feature.WAVE32),
    USES_DYNAMIC_STACK(PROPERTIES, 11, 1, 0),
    ENABLE_PRIVATE_SEGMENT(RSRC2, 0, 1, 0, Feature.ARCHITECTED_FLAT_SCRATCH),
    SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET(RSRC2, 0, 1, 0, null, Feature.ARCHITECTED_FLAT_SCRATCH),
    SYSTEM_SGPR_WORKGROUP_ID_X(RSRC2, 7, 1, 1),
    SYSTEM_SGPR_WORKGROUP_ID_Y(RSRC2, 8, 1, 0),
    SYSTEM_SGPR_WORKGROUP_ID_Z(RSRC2, 9, 1, 0),
    SYSTEM_SGPR_WORKGROUP_INFO(RSRC2, 10, 1, 0),
    SYSTEM_VGPR_WORKITEM_ID(RSRC2, 11, 2, 0),
    NEXT_FREE_VGPR(RSRC1, 0, 6, 0),
    NEXT_FREE_SGPR(RSRC1, 6, 4, 0),
    ACCUM_OFFSET(RSRC3, 0, 6, 0, Feature.UNIFIED_REGISTER_FILE),
    NAMED_BARRIER_COUNT(RSRC3, 14, 3, 0, Feature.NAMED_BARRIERS),
    RESERVE_VCC(NONE, 0, 1, 1),
    RESERVE_FLAT_SCRATCH(NONE, 0, 1, 1, Feature.FLAT_ADDRESSING, Feature.ARCHITECTED_FLAT_SCRATCH),
    RESERVE_XNACK_MASK(NONE, 0, 1, 0, Feature.XNACK_MASK),
    FLOAT_ROUND_MODE_32(RSRC1, 12, 2, 0),
    FLOAT_ROUND_MODE_16_64(RSRC1, 14, 2, 0),
    FLOAT_DENORM_MODE_32(RSRC1, 16, 2, 0),
    FLOAT_DENORM_MODE_16_64(RSRC1, 18, 2, 3),
    DX10_CLAMP(RSRC1, 21, 1, 1, Feature.IEEE_MODE),
    IEEE_MODE(RSRC1, 23, 1, 1, Feature.IEEE_MODE),
    FP16_OVERFLOW(RSRC1, 26, 1, 0, Feature.FP16_OVERFLOW_MODE),
    TG_SPLIT(RSRC3, 16, 1, 0, Feature.TG_SPLIT),
    WORKGROUP_PROCESSOR_MODE(RSRC1, 29, 1, 0, Feature.WGP_MODE),
    MEMORY_ORDERED(RSRC1, 30, 1, 1, Feature.ORDERING_MODES),
    FORWARD_PROGRESS(RSRC1, 31, 1, 1, Feature.ORDERING_MODES),
    SHARED_VGPR_COUNT(RSRC3, 0, 4, 0, Feature.SHARED_VGPRS),
    INST_PREF_SIZE(RSRC3, 4, 6, 0, Feature.INSTRUCTION_PREFETCH),
    ROUND_ROBIN_SCHEDULING(RSRC1, 21, 1, 0, Feature.ROUND_ROBIN_SCHEDULING),
    EXCEPTION_FP_IEEE_INVALID_OP(RSRC2, 24, 1, 0),
    EXCEPTION_FP_DENORM_SRC(RSRC2, 25, 1, 0),
    EXCEPTION_FP_IEEE_DIV_ZERO(RSRC2, 26, 1, 0),
    EXCEPTION_FP_IEEE_OVERFLOW(RSRC2, 27, 1, 0),
    EXCEPTION_FP_IEEE_UNDERFLOW(RSRC2, 28, 1, 0),
    EXCEPTION_FP_IEEE_INEXACT(RSRC2, 29, 1, 0),
    EXCEPTION_INT_DIV_ZERO(RSRC2, 30, 1, 0);

    public static final String PREFIX = ".amdhsa_";

    /** The unit of {@link #NAMED_BARRIER_COUNT}. */
    public static final int BARRIERS_IN_A_BLOCK = 4;

    private static final Map<String, DescriptorField> BY_DIRECTIVE = byDirective();

    final DescriptorWord word;
    final int shift;
    private final int width;
    private final int usual;
    private final @Nullable Feature needs;
    private final @Nullable Feature excludedBy;
    private final String directive = PREFIX + name().toLowerCase(Locale.ROOT);

    DescriptorField(DescriptorWord word, int shift, int width, int usual) {
        this(word, shift, width, usual, null, null);
    }

    DescriptorField(DescriptorWord word, int shift, int width, int usual, Feature needs) {
        this(word, shift, width, usual, needs, null);
    }

    DescriptorField(
            DescriptorWord word,
            int shift,
            int width,
            int usual,
            @Nullable Feature needs,
            @Nullable Feature excludedBy) {
        this.word = word;
        this.shift = shift;
        this.width = width;
        this.usual = usual;
        this.needs = needs;
        this.excludedBy = excludedBy;
    }

    public static Optional<DescriptorField> find(String directive) {
        return Optional.ofNullable(BY_DIRECTIVE.get(directive));
    }

    /** The field that gives a kernel scratch memory. It is one bit, under two names. */
    public static DescriptorField enablingScratchOn(Processor processor) {
        return ENABLE_PRIVATE_SEGMENT.existsOn(processor)
                ? ENABLE_PRIVATE_SEGMENT
                : SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET;
    }

    /** The name in a source, such as {@code .amdhsa_next_free_vgpr}. */
    public String directive() {
        return directive;
    }

    public boolean existsOn(Processor processor) {
        return (needs == null || processor.has(needs)) && (excludedBy == null || !processor.has(excludedBy));
    }

    /** Tells the author of a source for a processor without this field which ones have it, and what to write instead. */
    public String explainAbsence(Processor processor) {
        Set<Processor> having = EnumSet.noneOf(Processor.class);
        for (Processor other : Processor.values()) {
            if (existsOn(other)) {
                having.add(other);
            }
        }
        String cure =
                switch (this) {
                    case ENABLE_PRIVATE_SEGMENT -> "write " + SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET.directive;
                    case SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET -> "write " + ENABLE_PRIVATE_SEGMENT.directive;
                    default -> "remove it";
                };
        return processor + " has no " + directive + ", which is for " + Processor.describe(having) + "; " + cure;
    }

    /** Whether a block must have this directive, on a processor where it exists. */
    public boolean isRequired() {
        return isInBlocks();
    }

    /** The value of a directive that is left out. */
    public long defaultValue(Target target, CodeObjectVersion version) {
        // Code object v3 has LLVM 14's bytes, and LLVM 14 left two bits clear on the one generation that had them.
        boolean older =
                !version.isAtLeast(CodeObjectVersion.V4) && target.processor().major() == 10;
        return switch (this) {
            case WAVEFRONT_SIZE32 -> target.isWave32() && !older ? 1 : 0;
            case FORWARD_PROGRESS -> older ? 0 : usual;
            case WORKGROUP_PROCESSOR_MODE -> target.cuMode() ? 0 : 1;
            case TG_SPLIT -> target.tgSplit() ? 1 : 0;
            case RESERVE_XNACK_MASK -> target.xnack().mayBeOn() ? 1 : 0;
            default -> usual;
        };
    }

    /** The largest number that the bits can hold. */
    public long mask(Processor processor) {
        if (this == USER_SGPR_COUNT && processor.has(Feature.USER_SGPRS_32)) {
            return 0x3f;
        }
        if (this == INST_PREF_SIZE && processor.has(Feature.LONG_INSTRUCTION_PREFETCH)) {
            return 0xff;
        }
        return (1L << width) - 1;
    }

    boolean isInBlocks() {
        return this == NEXT_FREE_VGPR || this == NEXT_FREE_SGPR || this == ACCUM_OFFSET;
    }

    private static Map<String, DescriptorField> byDirective() {
        Map<String, DescriptorField> fields = new HashMap<>();
        for (DescriptorField field : values()) {
            fields.put(field.directive, field);
        }
        return Map.copyOf(fields);
    }
}
