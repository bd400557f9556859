package org.gfxas.flow.lane;

import org.gfxas.isa.Formula;
import org.jspecify.annotations.Nullable;

/**
 * The values with which an instruction goes to LDS, once.
 *
 * @param use the output of its formula that gives the address, such as {@link Formula.Output#READS}
 * @param offsets each lane touches {@code size} bytes at each of these distances from its address
 * @param lanes a mask for each wave
 * @param data only its {@linkplain LaneValue#number numbers} mean anything. Null unless the slice follows it.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Transfer(
        int instruction,
        Formula.Output use,
        LaneValue address,
        int[] offsets,
        LaneValue size,
        LaneValue lanes,
        @Nullable LaneValue data) {}
