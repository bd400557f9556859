package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.lane.Waves;

/**
 * An access of a work-group as the banks see it.
 *
 * @param instruction the first that makes it
 * @param second the same as the first, unless the instruction has two addresses
 * @param groups as in {@link BankUse}
 */
record BankAccess(int instruction, Footprint first, Footprint second, List<Long> groups) {
    /**
     * Which lanes count.
     *
     * @param limit one that goes past so many bytes is dropped by the hardware
     * @param firstWaveOnly whether the size of the work-group is a guess, so that later waves may not exist
     */
    record Scope(Banks banks, long limit, boolean firstWaveOnly) {}

    long start() {
        return Math.min(first.start, second.start);
    }

    long end() {
        return Math.max(first.end, second.end);
    }

    /** Equal for accesses that cost the same. An offset only turns the banks round, while it keeps lanes aligned and inside. */
    List<Object> costKey(Scope scope) {
        boolean isInside = start() >= 0 && end() <= scope.limit;
        int offset = isInside ? first.offset & 15 : first.offset;
        return List.of(first.pattern, isInside, offset, second.offset - first.offset, first.size, groups);
    }

    /** One for each wave that has a lane in it. */
    List<BankUse> uses(Scope scope) {
        AddressPattern pattern = first.pattern;
        Waves waves = pattern.waves;
        int[][] addresses = new int[waves.count()][first.equals(second) ? waves.size() : 2 * waves.size()];
        long[] lanes = new long[waves.count()];
        for (int entry = 0; entry < pattern.size(); entry++) {
            long one = first.byteOf(entry);
            long other = second.byteOf(entry);
            if (Math.min(one, other) >= 0 && Math.max(one, other) + first.size <= scope.limit) {
                int lane = pattern.item(entry) & waves.size() - 1;
                int[] ofWave = addresses[pattern.wave(entry)];
                lanes[pattern.wave(entry)] |= 1L << lane;
                ofWave[lane] = (int) one;
                ofWave[ofWave.length - waves.size() + lane] = (int) other;
            }
        }
        List<BankUse> uses = new ArrayList<>();
        for (int wave = 0; wave < lanes.length && (uses.isEmpty() || !scope.firstWaveOnly); wave++) {
            if (lanes[wave] != 0) {
                uses.add(new BankUse(
                        scope.banks.count(), waves.size(), lanes[wave], addresses[wave], first.size, groups));
            }
        }
        return uses;
    }
}
