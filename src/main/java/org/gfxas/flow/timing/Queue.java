package org.gfxas.flow.timing;

import org.gfxas.isa.Counter;
import org.gfxas.isa.Traffic;

/**
 * Operations on one counter that finish in the order in which they were issued. A wait for N proves that one has
 * finished only if at least N later ones are in its own queue: any other may have overtaken it.
 */
public enum Queue {
    MEMORY,
    LDS,
    /** Asynchronous copies out of LDS. Those into it are among the loads from memory. */
    ASYNC_STORE,
    GDS,
    MESSAGE,
    EXPORT,
    POSITION_EXPORT,
    PARAMETER_EXPORT,
    LDS_DIRECT,
    VECTOR_ALU,
    TRANSCENDENTAL,
    MATRIX,
    /** No queue at all: only a wait for 0 helps. */
    UNORDERED;

    public int bit() {
        return 1 << ordinal();
    }

    public static Queue of(Counter counter, Traffic traffic) {
        return switch (traffic) {
            case SCALAR -> UNORDERED;
            case FLAT -> counter == Counter.LGKMCNT || counter == Counter.DSCNT ? LDS : MEMORY;
            case LDS -> LDS;
            case GDS -> GDS;
            case MESSAGE -> MESSAGE;
            case EXPORT -> EXPORT;
            case POSITION_EXPORT -> POSITION_EXPORT;
            case PARAMETER_EXPORT -> PARAMETER_EXPORT;
            case LDS_DIRECT -> LDS_DIRECT;
            default -> MEMORY;
        };
    }
}
