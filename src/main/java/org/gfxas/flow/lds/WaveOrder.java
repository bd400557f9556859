package org.gfxas.flow.lds;

import org.gfxas.isa.Traffic;

/** Whether one wave must wait for an access to LDS before it starts another that conflicts with it. */
enum WaveOrder {
    /** Both go through one queue. */
    KEPT,
    /** So say the sources of copies that count as vector loads, but nothing promises that their writes land in that order. */
    LIKELY_KEPT,
    /** The sources disagree. */
    DISPUTED,
    NEEDS_WAIT;

    static WaveOrder of(Traffic first, Traffic second) {
        if (!first.isCopy()) {
            return second.isCopy() ? DISPUTED : KEPT;
        } else if (first != second || first == Traffic.ASYNC) {
            return NEEDS_WAIT;
        }
        return first == Traffic.LDS_DMA ? LIKELY_KEPT : KEPT;
    }
}
