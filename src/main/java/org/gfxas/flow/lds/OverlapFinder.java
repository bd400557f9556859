package org.gfxas.flow.lds;

import org.gfxas.flow.lane.LaneValue;
import org.gfxas.flow.lane.Waves;
import org.gfxas.isa.Formula.Output;
import org.jspecify.annotations.Nullable;

/** Holds the known bytes of two accesses against each other, by walking both in the order of their addresses. */
final class OverlapFinder {
    /** Bytes from here on do not exist, so nothing races for them. */
    private final long limit;

    private boolean wantsData;

    OverlapFinder(long limit) {
        this.limit = limit;
    }

    /** Whether it has taken two writes for a conflict only because it lacks their data. */
    boolean wantsData() {
        return wantsData;
    }

    /** Between two waves, one of each set. Waves that write the same value to one place do not conflict. */
    @Nullable
    Overlap betweenWaves(LdsAccess earlier, int earlierWaves, LdsAccess later, int laterWaves) {
        return find(earlier, earlierWaves, later, laterWaves, true);
    }

    /** Within one of some waves. */
    @Nullable
    Overlap withinAWave(LdsAccess earlier, LdsAccess later, int waves) {
        return find(earlier, waves, later, waves, false);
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
            for (int k = from; owners != 0 && k < others.count() && otherStarts[k] < start + one.size; k++) {
                int otherOwners = others.owners()[k] & laterWaves;
                boolean meet = betweenWaves
                        ? otherOwners != 0 && Integer.bitCount(owners | otherOwners) > 1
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
        boolean bothWrite = one.use == Output.WRITES && other.use == Output.WRITES;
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
                        && !(bothWrite && writeAlike(earlier, i, later, k, first == otherFirst))) {
                    return new Overlap(wave, otherWave, start, end);
                }
            }
        }
        return null;
    }

    private boolean writeAlike(LdsAccess earlier, int entry, LdsAccess later, int otherEntry, boolean startTogether) {
        LaneValue data = earlier.data();
        LaneValue otherData = later.data();
        if (data == null || otherData == null) {
            wantsData = true;
            return false;
        }
        long number = data.number(earlier.footprint().pattern.item(entry));
        return number == otherData.number(later.footprint().pattern.item(otherEntry)) && (startTogether || number == 0);
    }
}
