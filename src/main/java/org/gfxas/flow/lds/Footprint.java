package org.gfxas.flow.lds;

import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.Traffic;
import org.jspecify.annotations.Nullable;

/** The bytes that an access touches in each lane, and how. Accesses that do the same to the same bytes share one. */
final class Footprint {
    /** Orders the footprints of one analysis. */
    final int id;

    final AddressPattern pattern;
    final int offset;
    final int size;
    final Output use;
    final Traffic traffic;

    /** Why it may touch other bytes too; null if it does not. */
    final @Nullable Gap gap;

    // No byte that it is known to touch lies outside these.
    final long start;
    final long end;

    Footprint(int id, AddressPattern pattern, int offset, int size, Output use, Traffic traffic, @Nullable Gap gap) {
        this.id = id;
        this.pattern = pattern;
        this.offset = offset;
        this.size = size;
        this.use = use;
        this.traffic = traffic;
        this.gap = gap;
        start = size == 0 ? Integer.MAX_VALUE : pattern.lowest + offset;
        end = size == 0 ? Integer.MIN_VALUE : pattern.highest + offset + size;
    }

    boolean onlyReads() {
        return use == Output.READS;
    }

    /** Whether their order would matter, on the same bytes. */
    boolean conflictsWith(Footprint other) {
        return use != other.use || use == Output.WRITES;
    }

    boolean isNear(Footprint other) {
        return start < other.end && other.start < end;
    }

    /** The first byte of an entry of its pattern. */
    long byteOf(int entry) {
        return (long) pattern.address(entry) + offset;
    }

    /** The id does not count. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Footprint footprint
                && pattern.id == footprint.pattern.id
                && offset == footprint.offset
                && size == footprint.size
                && use == footprint.use
                && traffic == footprint.traffic
                && gap == footprint.gap;
    }

    @Override
    public int hashCode() {
        return 31 * (65_599 * pattern.id + offset) + size;
    }
}
