package org.gfxas.flow.lds;

import org.gfxas.flow.lane.LaneValue;
import org.jspecify.annotations.Nullable;

/**
 * One run of an instruction that goes to LDS. {@code ds_read2_b32} and its kin make two.
 *
 * @param data what it writes, if that has been followed
 */
record LdsAccess(
        int instruction, Footprint footprint, @Nullable LaneValue data) {}
