package org.gfxas.target;

import org.gfxas.elf.Rounding;

/** How many registers a kernel takes, and how many of its waves then fit on a SIMD. */
public final class RegisterBudget {
    /** A descriptor counts SGPRs in blocks of this many. */
    public static final int SGPR_ENCODING_GRANULE = 8;

    /** In a unified register file, the first AGPR is at a multiple of this. */
    public static final int ACCUM_OFFSET_GRANULE = 4;

    /** Those of a compute unit, and from gfx10 of a pair of them. */
    public static final int SIMDS = 4;

    /** gfx8 and gfx9 allocate SGPRs in blocks of this many. */
    private static final int COARSE_SGPR_GRANULE = 16;

    // The generation numbers that occupancy() takes.
    private static final int GENERATION_GFX8 = 7;
    private static final int GENERATION_GFX10 = 9;

    // The most SGPRs that still allow 10 waves, 9 waves, and so on.
    private static final int[] SGPR_STEPS_GFX6 = {48, 56, 64, 72, 80};
    private static final int[] SGPR_STEPS_GFX8 = {80, 88, 100};
    private static final int WAVES_AT_FIRST_STEP = 10;

    private RegisterBudget() {}

    /** The function {@code extrasgprs}: the room for vcc, xnack_mask and flat_scratch, which stack in that order. */
    public static int extraSgprs(Processor processor, boolean vcc, boolean flatScratch, boolean xnack) {
        int forVcc = vcc ? 2 : 0;
        if (processor.has(Feature.FIXED_SGPR_ALLOCATION)) {
            return forVcc;
        }
        if (!processor.has(Feature.XNACK_MASK_SGPRS)) {
            return flatScratch ? 4 : forVcc;
        }
        if (flatScratch || processor.has(Feature.ARCHITECTED_FLAT_SCRATCH)) {
            return 6;
        }
        return xnack ? 4 : forVcc;
    }

    /** The function {@code totalnumvgprs}. */
    public static long totalVgprs(Processor processor, long agprs, long vgprs) {
        if (processor.has(Feature.UNIFIED_REGISTER_FILE) && agprs != 0) {
            return Rounding.alignTo(vgprs, ACCUM_OFFSET_GRANULE) + agprs;
        }
        return Long.compareUnsigned(vgprs, agprs) > 0 ? vgprs : agprs;
    }

    /** The function {@code occupancy}, with its arguments in order. A register count of 0 sets no limit. */
    public static long occupancy(
            long maxWaves, long granule, long totalVgprs, long generation, long initial, long sgprs, long vgprs) {
        long waves = initial;
        if (sgprs != 0) {
            waves = Math.min(waves, wavesBySgprs(maxWaves, generation, sgprs));
        }
        if (vgprs != 0) {
            waves = Math.min(waves, wavesByVgprs(maxWaves, granule, totalVgprs, vgprs));
        }
        return waves;
    }

    /** The waves on a SIMD if each has this many SGPRs, the extra ones included. */
    public static int wavesBySgprs(Processor processor, int sgprs) {
        int generation = processor.major() - 1;
        return (int) Math.min(processor.wavesPerSimd(), wavesBySgprs(processor.wavesPerSimd(), generation, sgprs));
    }

    /** The waves on a SIMD if each has this many VGPRs, counted as {@link #totalVgprs} does. */
    public static int wavesByVgprs(Target target, int vgprs) {
        return (int) wavesByVgprs(
                target.processor().wavesPerSimd(), target.vgprAllocationGranule(), target.totalVgprs(), vgprs);
    }

    /** The most work-items whose waves fit at once on the SIMDs that a work-group can share. Takes the target of the launch. */
    public static int workItemsByVgprs(Target target, int vgprs, boolean wgpMode) {
        int simds = target.has(Feature.WGP_MODE) && !wgpMode ? SIMDS / 2 : SIMDS;
        return wavesByVgprs(target, vgprs) * simds * target.waveSize();
    }

    /** The SGPRs that the hardware gives a wave whose descriptor asks for so many. */
    public static int allocatedSgprs(Processor processor, int described) {
        boolean coarse = processor.has(Feature.XNACK_MASK_SGPRS) && !processor.has(Feature.FIXED_SGPR_ALLOCATION);
        return coarse ? (int) Rounding.alignTo(described, COARSE_SGPR_GRANULE) : described;
    }

    private static long wavesBySgprs(long maxWaves, long generation, long sgprs) {
        if (generation >= GENERATION_GFX10) {
            return maxWaves;
        }
        int waves = WAVES_AT_FIRST_STEP;
        for (int most : generation >= GENERATION_GFX8 ? SGPR_STEPS_GFX8 : SGPR_STEPS_GFX6) {
            if (Long.compareUnsigned(sgprs, most) > 0) {
                waves--;
            }
        }
        return waves;
    }

    private static long wavesByVgprs(long maxWaves, long granule, long totalVgprs, long vgprs) {
        long allocated = Rounding.alignTo(vgprs, granule);
        if (allocated == 0 || Long.compareUnsigned(vgprs, granule) < 0) {
            return maxWaves;
        }
        return Math.min(Math.max(totalVgprs / allocated, 1), maxWaves);
    }
}
