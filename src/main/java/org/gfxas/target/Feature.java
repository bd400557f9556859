package org.gfxas.target;

/** Something that only some processors have. Code asks for one of these, not for a generation. */
public enum Feature {
    /** Can replay memory accesses after a page fault; part of the target id. */
    XNACK,
    /** Can correct errors in its SRAM; part of the target id. */
    SRAMECC,
    WAVE32,
    WAVE64,
    /** Pairs compute units into work-group processors, unless in CU mode. */
    WGP_MODE,
    /** Has accumulation registers. */
    AGPRS,
    /** VGPRs and AGPRs are parts of one file, allocated together. */
    UNIFIED_REGISTER_FILE,
    /** Waves of a work-group can run on different compute units. */
    TG_SPLIT,
    FLAT_ADDRESSING,
    /** The hardware sets up the scratch base, so no user SGPRs carry it. */
    ARCHITECTED_FLAT_SCRATCH,
    /** Work-group ids arrive in trap registers, not in SGPRs. */
    ARCHITECTED_SGPRS,
    /** The three work-item ids arrive in one VGPR. */
    PACKED_WORKITEM_IDS,
    KERNARG_PRELOAD,
    /** A kernel whose arguments were preloaded starts 256 bytes after its entry. */
    PRELOAD_PROLOGUE,
    /** Every wave gets all SGPRs, so the descriptor holds no count. */
    FIXED_SGPR_ALLOCATION,
    /** A kernel can state whether it reserves {@code xnack_mask}. */
    XNACK_MASK,
    /** The top of the SGPR allocation has room for {@code xnack_mask}. */
    XNACK_MASK_SGPRS,
    /** A kernel must allocate exactly 96 SGPRs. */
    SGPR_INIT_BUG,
    /** A wave32 kernel must start with at least 16 user and system SGPRs. */
    USER_SGPR_INIT_BUG,
    /** A branch whose offset is 0x3f goes astray, and needs an {@code s_nop} after it. */
    BRANCH_OFFSET_3F_BUG,
    /** Multiplies and adds f32 denormals at full speed, so clang keeps them. */
    FAST_F32_DENORMALS,
    /** The descriptor chooses whether a half-precision overflow clamps. */
    FP16_OVERFLOW_MODE,
    /** The descriptor has the DX10 clamp and IEEE mode bits. */
    IEEE_MODE,
    /** The descriptor has the memory-ordering and forward-progress bits. */
    ORDERING_MODES,
    /** A wave64 can share VGPRs between its halves. */
    SHARED_VGPRS,
    /** Fetches up to 16 cache lines past the instruction that runs. */
    FAR_CODE_FETCH,
    /** Fetches up to 3, and has {@code s_code_end} to pad with. */
    CODE_END,
    /** The descriptor says how much code to prefetch, in 6 bits. */
    INSTRUCTION_PREFETCH,
    /** The prefetch size has 8 bits. */
    LONG_INSTRUCTION_PREFETCH,
    ROUND_ROBIN_SCHEDULING,
    NAMED_BARRIERS,
    /** Work-groups can be launched in clusters, which have a barrier of their own. */
    CLUSTERS,
    /** Up to 32 user SGPRs, not 16. */
    USER_SGPRS_32,
    /** A wave can address 1,024 VGPRs, in banks of 256. */
    VGPRS_1024,
    /** The vector register file is half as large again as its family's. */
    LARGE_VGPR_FILE,
    /** LLVM has dropped it, so the bytes written for it are LLVM 19's. */
    RETIRED,
    /** In code object v2 it takes the next stepping when xnack is on, as gfx901 for gfx900. */
    V2_XNACK_TWIN;

    static long maskOf(Feature... features) {
        long mask = 0;
        for (Feature feature : features) {
            mask |= 1L << feature.ordinal();
        }
        return mask;
    }
}
