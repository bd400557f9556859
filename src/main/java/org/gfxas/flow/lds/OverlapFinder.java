package org.gfxas.flow.lds;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.gfxas.flow.lane.LaneValue;
import org.gfxas.flow.lane.Waves;
import org.gfxas.isa.Formula.Output;
import org.jspecify.annotations.Nullable;

/** Holds the known bytes of two accesses against each other, by walking both in the order of their addresses. */
final class OverlapFinder {
    /** Bytes from here on do not exist, so nothing races for them. */
    private final long limit;

    private final BitSet lackingData;

    /** Pairs of footprints that share no byte between any two waves, as {@link #keyOf} gives them. */
    private final Set<Long> apart = new HashSet<>();

    /** Whether the search at hand has met bytes that two waves share, whether or not they count. */
    private boolean touched;

    /** Takes a set in which to mark the writes that it has taken for a conflict only because it lacks their data. */
    OverlapFinder(long limit, BitSet lackingData) {
        this.limit = limit;
        this.lackingData = lackingData;
    }

    /** Between two waves, one of each set. Waves that write the same value to one place do not conflict. */
    @Nullable
    Overlap betweenWaves(LdsAccess earlier, int earlierWaves, LdsAccess later, int laterWaves) {
        Footprint one = earlier.footprint();
        Footprint other = later.footprint();
        if (!one.isNear(other)) {
            return null;
        }
        long key = keyOf(one, other);
        if (apart.contains(key)) {
            return null;
        }
        touched = false;
        Overlap overlap = find(earlier, earlierWaves, later, laterWaves, true);
        if (!touched && key >= 0) {
            apart.add(key);
        }
        return overlap;
    }

    /** Within one of some waves. */
    @Nullable
    Overlap withinAWave(LdsAccess earlier, LdsAccess later, int waves) {
        return find(earlier, waves, later, waves, false);
    }

    /** Only their distance counts, so the many offsets of unrolled code share few keys. It is -1 if they do not fit in one. */
    private static long keyOf(Footprint one, Footprint other) {
        long distance = (long) one.offset - other.offset + (1 << 20);
        boolean fits = (one.pattern.id | other.pattern.id) >> 16 == 0
                && (one.size | other.size) >> 5 == 0
                && distance >> 21 == 0;
        return fits
                ? (((distance << 16 | one.pattern.id) << 16 | other.pattern.id) << 5 | one.size) << 5 | other.size
                : -1;
    }

    private @Nullable Overlap find(
            LdsAccess earlier, int earlierWaves, LdsAccess later, int laterWaves, boolean betweenWaves) {
        Footprint one = earlier.footprint();
        Footprint other = later.footprint();
        if (!one.isNear(other)) {
            return null;
        }
        AddressPattern.Runs ones = one.pattern.runs();
        AddressPattern.Runs others = other.pattern.runs();
        int[] starts = ones.addresses();
        int[] otherStarts = others.addresses();
        long distance = (long) one.offset - other.offset;
        for (int i = 0, from = 0; i < ones.count() && from < others.count(); i++) {
            long start = starts[i] + distance;
            while (from < others.count() && (long) otherStarts[from] + other.size <= start) {
                from++;
            }
            int owners = ones.owners()[i] & earlierWaves;
            for (int k = from; k < others.count() && otherStarts[k] < start + one.size; k++) {
                int otherOwners = others.owners()[k] & laterWaves;
                touched |= Integer.bitCount(ones.owners()[i] | others.owners()[k]) > 1;
                boolean meet = betweenWaves
                        ? owners != 0 && otherOwners != 0 && Integer.bitCount(owners | otherOwners) > 1
                        : (owners & otherOwners) != 0;
                Overlap overlap = meet ? examine(earlier, i, owners, later, k, otherOwners, betweenWaves) : null;
                if (overlap != null) {
                    return overlap;
                }
            }
        }
        return null;
    }

    /** For a run of each whose bytes overlap, with the waves that count. */
    private @Nullable Overlap examine(
            LdsAccess earlier,
            int run,
            int owners,
            LdsAccess later,
            int otherRun,
            int otherOwners,
            boolean betweenWaves) {
        Footprint one = earlier.footprint();
        Footprint other = later.footprint();
        int[] entries = one.pattern.runs().starts();
        int[] otherEntries = other.pattern.runs().starts();
        long first = one.byteOf(entries[run]);
        long otherFirst = other.byteOf(otherEntries[otherRun]);
        long start = Math.max(Math.max(first, otherFirst), 0);
        long end = Math.min(Math.min(first + one.size, otherFirst + other.size), limit);
        if (start >= end) {
            return null;
        } else if (!betweenWaves) {
            return new Overlap(Waves.first(owners & otherOwners), Waves.first(owners & otherOwners), start, end);
        }
        boolean bothWrite = one.use == Output.WRITES && other.use == Output.WRITES && one.traffic == other.traffic;
        for (int i = entries[run]; i < entries[run + 1]; i++) {
            int wave = one.pattern.wave(i);
            // Of the lanes of one wave that write one place, only one does so in the end.
            boolean counts =
                    (owners >>> wave & 1) != 0 && (i + 1 == entries[run + 1] || one.pattern.wave(i + 1) != wave);
            for (int k = otherEntries[otherRun]; counts && k < otherEntries[otherRun + 1]; k++) {
                int otherWave = other.pattern.wave(k);
                boolean isLast = k + 1 == otherEntries[otherRun + 1] || other.pattern.wave(k + 1) != otherWave;
                if (isLast
                        && otherWave != wave
                        && (otherOwners >>> otherWave & 1) != 0
                        && !(bothWrite && writeAlike(earlier, i, later, k, start, end))) {
                    return new Overlap(wave, otherWave, start, end);
                }
            }
        }
        return null;
    }

    /** In the bytes that they share. */
    private boolean writeAlike(LdsAccess earlier, int entry, LdsAccess later, int otherEntry, long start, long end) {
        LaneValue data = earlier.data();
        LaneValue otherData = later.data();
        if (data == null || otherData == null) {
            lackingData.set(earlier.instruction());
            lackingData.set(later.instruction());
            return false;
        }
        int item = earlier.footprint().pattern.item(entry);
        int otherItem = later.footprint().pattern.item(otherEntry);
        long skipped = start - earlier.footprint().byteOf(entry);
        long otherSkipped = start - later.footprint().byteOf(otherEntry);
        if (data.unknown(item) == 0 && otherData.unknown(otherItem) == 0) {
            long differing =
                    data.bits(item) >>> skipped * Byte.SIZE ^ otherData.bits(otherItem) >>> otherSkipped * Byte.SIZE;
            return Long.numberOfTrailingZeros(differing) >= (end - start) * Byte.SIZE;
        }
        return data.number(item) == otherData.number(otherItem) && (skipped == otherSkipped || data.number(item) == 0);
    }
}
