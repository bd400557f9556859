package org.gfxas.flow.lane;

import org.gfxas.isa.Formula;
import org.jspecify.annotations.Nullable;

/**
 * The values with which an instruction goes to LDS, once.
 *
 * @param use the output of its formula that gives the address, such as {@link Formula.Output#READS}
 * @param offsets each lane touches the extent at each of these distances from its address
 * @param lanes a mask for each wave
 * @param data of more than a word, only the {@linkplain LaneValue#number numbers} are known. Null unless the slice follows it.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Transfer(
        int instruction,
        Formula.Output use,
        LaneValue address,
        int[] offsets,
        Extent extent,
        LaneValue lanes,
        @Nullable LaneValue data) {
    /** Whether the lanes of a wave are known, and the address of the first that is on. Takes its first item. */
    boolean isKnownIn(int first) {
        long on = lanes.bits(first);
        return lanes.unknown(first) == 0 && (on == 0 || address.unknown(first + Long.numberOfTrailingZeros(on)) == 0);
    }
}
