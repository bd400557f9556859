package org.gfxas.descriptor;

import java.util.Locale;
import java.util.Optional;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;

/** The keys of an {@code .amd_kernel_code_t} block, and their bits in the {@link KernelHeader}. */
public enum HeaderField {
    // Offset in bytes, first bit, width, default, and the key's older name.
    AMD_CODE_VERSION_MAJOR(0, 0, 32, 1, "kernel_code_version_major"),
    AMD_CODE_VERSION_MINOR(4, 0, 32, 2, "kernel_code_version_minor"),
    AMD_MACHINE_KIND(8, 0, 16, 1, "machine_kind"),
    AMD_MACHINE_VERSION_MAJOR(10, 0, 16, 0, "machine_version_major"),
    AMD_MACHINE_VERSION_MINOR(12, 0, 16, 0, "machine_version_minor"),
    AMD_MACHINE_VERSION_STEPPING(14, 0, 16, 0, "machine_version_stepping"),
    KERNEL_CODE_ENTRY_BYTE_OFFSET(16, 0, 64, 256),
    KERNEL_CODE_PREFETCH_BYTE_SIZE(32, 0, 64, 0),
    GRANULATED_WORKITEM_VGPR_COUNT(48, 0, 6, 0, "compute_pgm_rsrc1_vgprs"),
    GRANULATED_WAVEFRONT_SGPR_COUNT(48, 6, 4, 0, "compute_pgm_rsrc1_sgprs"),
    PRIORITY(48, 10, 2, 0, "compute_pgm_rsrc1_priority"),
    FLOAT_MODE(48, 12, 8, 0, "compute_pgm_rsrc1_float_mode"),
    PRIV(48, 20, 1, 0, "compute_pgm_rsrc1_priv"),
    ENABLE_DX10_CLAMP(48, 21, 1, 0, "compute_pgm_rsrc1_dx10_clamp"),
    DEBUG_MODE(48, 22, 1, 0, "compute_pgm_rsrc1_debug_mode"),
    ENABLE_IEEE_MODE(48, 23, 1, 0, "compute_pgm_rsrc1_ieee_mode"),
    ENABLE_WGP_MODE(48, 29, 1, 0, "compute_pgm_rsrc1_wgp_mode"),
    ENABLE_MEM_ORDERED(48, 30, 1, 0, "compute_pgm_rsrc1_mem_ordered"),
    ENABLE_FWD_PROGRESS(48, 31, 1, 0, "compute_pgm_rsrc1_fwd_progress"),
    ENABLE_SGPR_PRIVATE_SEGMENT_WAVE_BYTE_OFFSET(52, 0, 1, 0, "compute_pgm_rsrc2_scratch_en"),
    USER_SGPR_COUNT(52, 1, 5, 0, "compute_pgm_rsrc2_user_sgpr"),
    ENABLE_TRAP_HANDLER(52, 6, 1, 0, "compute_pgm_rsrc2_trap_handler"),
    ENABLE_SGPR_WORKGROUP_ID_X(52, 7, 1, 0, "compute_pgm_rsrc2_tgid_x_en"),
    ENABLE_SGPR_WORKGROUP_ID_Y(52, 8, 1, 0, "compute_pgm_rsrc2_tgid_y_en"),
    ENABLE_SGPR_WORKGROUP_ID_Z(52, 9, 1, 0, "compute_pgm_rsrc2_tgid_z_en"),
    ENABLE_SGPR_WORKGROUP_INFO(52, 10, 1, 0, "compute_pgm_rsrc2_tg_size_en"),
    ENABLE_VGPR_WORKITEM_ID(52, 11, 2, 0, "compute_pgm_rsrc2_tidig_comp_cnt"),
    ENABLE_EXCEPTION_MSB(52, 13, 2, 0, "compute_pgm_rsrc2_excp_en_msb"),
    GRANULATED_LDS_SIZE(52, 15, 9, 0, "compute_pgm_rsrc2_lds_size"),
    ENABLE_EXCEPTION(52, 24, 7, 0, "compute_pgm_rsrc2_excp_en"),
    ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER(56, 0, 1, 0),
    ENABLE_SGPR_DISPATCH_PTR(56, 1, 1, 0),
    ENABLE_SGPR_QUEUE_PTR(56, 2, 1, 0),
    ENABLE_SGPR_KERNARG_SEGMENT_PTR(56, 3, 1, 0),
    ENABLE_SGPR_DISPATCH_ID(56, 4, 1, 0),
    ENABLE_SGPR_FLAT_SCRATCH_INIT(56, 5, 1, 0),
    ENABLE_SGPR_PRIVATE_SEGMENT_SIZE(56, 6, 1, 0),
    ENABLE_SGPR_GRID_WORKGROUP_COUNT_X(56, 7, 1, 0),
    ENABLE_SGPR_GRID_WORKGROUP_COUNT_Y(56, 8, 1, 0),
    ENABLE_SGPR_GRID_WORKGROUP_COUNT_Z(56, 9, 1, 0),
    ENABLE_WAVEFRONT_SIZE32(56, 10, 1, 0),
    ENABLE_ORDERED_APPEND_GDS(56, 16, 1, 0),
    PRIVATE_ELEMENT_SIZE(56, 17, 2, 0),
    IS_PTR64(56, 19, 1, 0),
    IS_DYNAMIC_CALLSTACK(56, 20, 1, 0),
    IS_DEBUG_ENABLED(56, 21, 1, 0),
    IS_XNACK_ENABLED(56, 22, 1, 0),
    WORKITEM_PRIVATE_SEGMENT_BYTE_SIZE(60, 0, 32, 0),
    WORKGROUP_GROUP_SEGMENT_BYTE_SIZE(64, 0, 32, 0),
    GDS_SEGMENT_BYTE_SIZE(68, 0, 32, 0),
    KERNARG_SEGMENT_BYTE_SIZE(72, 0, 64, 0),
    WORKGROUP_FBARRIER_COUNT(80, 0, 32, 0),
    WAVEFRONT_SGPR_COUNT(84, 0, 16, 0),
    WORKITEM_VGPR_COUNT(86, 0, 16, 0),
    RESERVED_VGPR_FIRST(88, 0, 16, 0),
    RESERVED_VGPR_COUNT(90, 0, 16, 0),
    RESERVED_SGPR_FIRST(92, 0, 16, 0),
    RESERVED_SGPR_COUNT(94, 0, 16, 0),
    DEBUG_WAVEFRONT_PRIVATE_SEGMENT_OFFSET_SGPR(96, 0, 16, 0),
    DEBUG_PRIVATE_SEGMENT_BUFFER_SGPR(98, 0, 16, 0),
    KERNARG_SEGMENT_ALIGNMENT(100, 0, 8, 4),
    GROUP_SEGMENT_ALIGNMENT(101, 0, 8, 4),
    PRIVATE_SEGMENT_ALIGNMENT(102, 0, 8, 4),
    WAVEFRONT_SIZE(103, 0, 8, 0),
    CALL_CONVENTION(104, 0, 32, -1),
    RUNTIME_LOADER_KERNEL_SYMBOL(120, 0, 64, 0);

    final int offset;
    final int shift;
    final int width;
    private final int usual;
    private final String olderKey;
    private final String key = name().toLowerCase(Locale.ROOT);

    HeaderField(int offset, int shift, int width, int usual) {
        this(offset, shift, width, usual, "");
    }

    HeaderField(int offset, int shift, int width, int usual, String olderKey) {
        this.offset = offset;
        this.shift = shift;
        this.width = width;
        this.usual = usual;
        this.olderKey = olderKey;
    }

    public static Optional<HeaderField> find(String key) {
        for (HeaderField field : values()) {
            if (field.key.equals(key) || field.olderKey.equals(key)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    public String key() {
        return key;
    }

    public boolean existsOn(Processor processor) {
        boolean fromGfx10 = this == ENABLE_WGP_MODE || this == ENABLE_MEM_ORDERED || this == ENABLE_FWD_PROGRESS;
        return !fromGfx10 || processor.has(Feature.ORDERING_MODES);
    }

    /** The value of a key that is left out. */
    public long defaultValue(Target target) {
        Processor processor = target.processor();
        return switch (this) {
            case AMD_MACHINE_VERSION_MAJOR -> processor.major();
            case AMD_MACHINE_VERSION_MINOR -> processor.minor();
            case AMD_MACHINE_VERSION_STEPPING -> processor.stepping();
            case WAVEFRONT_SIZE -> Integer.numberOfTrailingZeros(target.waveSize());
            case ENABLE_WAVEFRONT_SIZE32 -> target.isWave32() ? 1 : 0;
            case ENABLE_WGP_MODE -> target.cuMode() ? 0 : 1;
            case ENABLE_MEM_ORDERED -> target.has(Feature.ORDERING_MODES) ? 1 : 0;
            default -> usual;
        };
    }

    /** The largest number that the bits can hold, as an unsigned number. */
    public long mask() {
        return -1L >>> -width;
    }

    /** Whether the value loses no bits, as a signed or an unsigned number. */
    public boolean fits(long value) {
        return (value & ~mask()) == 0 || value >> (width - 1) == -1;
    }

    /** The field of a descriptor that took this one's place, where a check needs to point at either. */
    public Optional<DescriptorField> successor() {
        return Optional.ofNullable(
                switch (this) {
                    case WORKGROUP_GROUP_SEGMENT_BYTE_SIZE -> DescriptorField.GROUP_SEGMENT_FIXED_SIZE;
                    case WORKITEM_PRIVATE_SEGMENT_BYTE_SIZE -> DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE;
                    case KERNARG_SEGMENT_BYTE_SIZE -> DescriptorField.KERNARG_SIZE;
                    case GRANULATED_WORKITEM_VGPR_COUNT -> DescriptorField.NEXT_FREE_VGPR;
                    case GRANULATED_WAVEFRONT_SGPR_COUNT -> DescriptorField.NEXT_FREE_SGPR;
                    case ENABLE_SGPR_KERNARG_SEGMENT_PTR -> DescriptorField.USER_SGPR_KERNARG_SEGMENT_PTR;
                    default -> null;
                });
    }
}
