package org.gfxas.target;

import static org.gfxas.target.Feature.AGPRS;
import static org.gfxas.target.Feature.ARCHITECTED_FLAT_SCRATCH;
import static org.gfxas.target.Feature.ARCHITECTED_SGPRS;
import static org.gfxas.target.Feature.BRANCH_OFFSET_3F_BUG;
import static org.gfxas.target.Feature.CLUSTERS;
import static org.gfxas.target.Feature.CODE_END;
import static org.gfxas.target.Feature.FAR_CODE_FETCH;
import static org.gfxas.target.Feature.FAST_F32_DENORMALS;
import static org.gfxas.target.Feature.FIXED_SGPR_ALLOCATION;
import static org.gfxas.target.Feature.FLAT_ADDRESSING;
import static org.gfxas.target.Feature.FP16_OVERFLOW_MODE;
import static org.gfxas.target.Feature.IEEE_MODE;
import static org.gfxas.target.Feature.INSTRUCTION_PREFETCH;
import static org.gfxas.target.Feature.KERNARG_PRELOAD;
import static org.gfxas.target.Feature.LARGE_VGPR_FILE;
import static org.gfxas.target.Feature.LONG_INSTRUCTION_PREFETCH;
import static org.gfxas.target.Feature.NAMED_BARRIERS;
import static org.gfxas.target.Feature.ORDERING_MODES;
import static org.gfxas.target.Feature.PACKED_WORKITEM_IDS;
import static org.gfxas.target.Feature.PRELOAD_PROLOGUE;
import static org.gfxas.target.Feature.ROUND_ROBIN_SCHEDULING;
import static org.gfxas.target.Feature.SHARED_VGPRS;
import static org.gfxas.target.Feature.SRAMECC;
import static org.gfxas.target.Feature.TG_SPLIT;
import static org.gfxas.target.Feature.UNIFIED_REGISTER_FILE;
import static org.gfxas.target.Feature.USER_SGPRS_32;
import static org.gfxas.target.Feature.VGPRS_1024;
import static org.gfxas.target.Feature.WAVE32;
import static org.gfxas.target.Feature.WAVE64;
import static org.gfxas.target.Feature.WGP_MODE;
import static org.gfxas.target.Feature.XNACK;
import static org.gfxas.target.Feature.XNACK_MASK;
import static org.gfxas.target.Feature.XNACK_MASK_SGPRS;
import static org.gfxas.target.Feature.maskOf;

/** Processors that share their limits and most of their features. Each family adds to, and takes from, an earlier one. */
enum Family {
    // LDS in KiB and its granule in bytes, waves a SIMD, addressable SGPRs, then for wave64: VGPRs a SIMD and their
    // granule.
    GCN1(32, 256, 10, 104, 256, 4, maskOf(WAVE64, IEEE_MODE)),
    GCN2(64, 512, 10, 104, 256, 4, GCN1.with(FLAT_ADDRESSING)),
    GCN3(64, 512, 10, 102, 256, 4, GCN2.with(XNACK_MASK, XNACK_MASK_SGPRS)),
    GCN5(64, 512, 10, 102, 256, 4, GCN3.with(XNACK, FP16_OVERFLOW_MODE, FAST_F32_DENORMALS)),
    CDNA1(64, 512, 10, 102, 256, 4, GCN5.with(SRAMECC, AGPRS)),
    CDNA2(
            64,
            512,
            8,
            102,
            512,
            8,
            CDNA1.with(
                    UNIFIED_REGISTER_FILE,
                    TG_SPLIT,
                    KERNARG_PRELOAD,
                    PRELOAD_PROLOGUE,
                    PACKED_WORKITEM_IDS,
                    FAR_CODE_FETCH)),
    CDNA3(64, 512, 8, 102, 512, 8, CDNA2.with(ARCHITECTED_FLAT_SCRATCH)),
    CDNA4(160, 1280, 8, 102, 512, 8, CDNA3.with()),
    RDNA1(
            64,
            1024,
            20,
            106,
            512,
            4,
            GCN2.with(
                    XNACK,
                    XNACK_MASK,
                    FP16_OVERFLOW_MODE,
                    FAST_F32_DENORMALS,
                    WAVE32,
                    WGP_MODE,
                    FIXED_SGPR_ALLOCATION,
                    ORDERING_MODES,
                    SHARED_VGPRS,
                    CODE_END,
                    BRANCH_OFFSET_3F_BUG)),
    RDNA2(64, 1024, 16, 106, 512, 8, RDNA1.with() & ~maskOf(XNACK, BRANCH_OFFSET_3F_BUG)),
    RDNA3(64, 1024, 16, 106, 512, 8, RDNA2.with(ARCHITECTED_FLAT_SCRATCH, PACKED_WORKITEM_IDS, INSTRUCTION_PREFETCH)),
    RDNA4(
            64,
            1024,
            16,
            106,
            512,
            8,
            RDNA3.with(ARCHITECTED_SGPRS, LONG_INSTRUCTION_PREFETCH, ROUND_ROBIN_SCHEDULING, LARGE_VGPR_FILE)
                    & ~maskOf(IEEE_MODE, SHARED_VGPRS)),
    GFX125(
            320,
            2048,
            16,
            106,
            512,
            8,
            RDNA4.with(XNACK, SRAMECC, KERNARG_PRELOAD, NAMED_BARRIERS, CLUSTERS, USER_SGPRS_32, VGPRS_1024)
                    & ~maskOf(WAVE64, WGP_MODE, LARGE_VGPR_FILE));

    final int ldsBytes;
    final int ldsGranule;
    final int wavesPerSimd;
    final int addressableSgprs;
    final int wave64Vgprs;
    final int wave64VgprGranule;
    private final long features;

    Family(
            int ldsKib,
            int ldsGranule,
            int wavesPerSimd,
            int addressableSgprs,
            int wave64Vgprs,
            int wave64VgprGranule,
            long features) {
        this.ldsBytes = ldsKib * 1024;
        this.ldsGranule = ldsGranule;
        this.wavesPerSimd = wavesPerSimd;
        this.addressableSgprs = addressableSgprs;
        this.wave64Vgprs = wave64Vgprs;
        this.wave64VgprGranule = wave64VgprGranule;
        this.features = features;
    }

    long with(Feature... more) {
        return features | maskOf(more);
    }
}
