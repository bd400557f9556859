package org.gfxas.flow.lds;

import java.util.Arrays;
import org.gfxas.flow.lane.LaneValue;
import org.gfxas.flow.lane.Waves;
import org.jspecify.annotations.Nullable;

/** The addresses of the lanes that take part in an access. Many instructions share one, each with its own offset. */
final class AddressPattern {
    final int id;
    final Waves waves;

    /** Why it lacks some lanes that may take part; null if it has all. */
    final @Nullable Gap gap;

    final long lowest;
    final long highest;

    /** An address in the high half and an item in the low one. An offset may bring a negative address back into LDS. */
    private final long[] entries;

    private @Nullable Runs runs;

    /**
     * The distinct addresses in rising order, each with its waves, and where its entries start.
     *
     * @param starts has one more, for the end
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Runs(int count, int[] addresses, int[] owners, int[] starts) {}

    /** Takes whether a lane counts that may be on or off. */
    AddressPattern(int id, LaneValue address, LaneValue lanes, int running, Waves waves, boolean withUncertainLanes) {
        this.id = id;
        this.waves = waves;
        long[] found = new long[Integer.bitCount(running) * waves.size()];
        int count = 0;
        Gap lacking = null;
        long least = Integer.MAX_VALUE;
        long most = Integer.MIN_VALUE;
        for (int rest = running; rest != 0; rest &= rest - 1) {
            int first = waves.firstItem(Waves.first(rest));
            long uncertain = lanes.unknown(first) & waves.lanes();
            lacking = uncertain != 0 && !withUncertainLanes ? Gap.LANES : lacking;
            long active = lanes.bits(first) | (withUncertainLanes ? uncertain : 0);
            for (int item = first; active != 0; item++, active >>>= 1) {
                if ((active & 1) == 0) {
                    continue;
                }
                if (address.unknown(item) << Integer.SIZE != 0) {
                    lacking = Gap.ADDRESS;
                } else {
                    long own = (int) address.bits(item);
                    found[count++] = own << Integer.SIZE | item;
                    least = Math.min(least, own);
                    most = Math.max(most, own);
                }
            }
        }
        entries = count == found.length ? found : Arrays.copyOf(found, count);
        gap = lacking;
        lowest = least;
        highest = most;
    }

    /** Each address of another, so many times, and each time so many bytes further on. */
    AddressPattern(int id, AddressPattern first, int times, int stride) {
        this.id = id;
        waves = first.waves;
        gap = first.gap;
        lowest = first.lowest;
        highest = first.highest + (first.size() > 0 ? (times - 1L) * stride : 0);
        entries = new long[first.size() * times];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = first.entries[i / times] + ((long) (i % times) * stride << Integer.SIZE);
        }
    }

    int size() {
        return entries.length;
    }

    int address(int entry) {
        return (int) (entries[entry] >> Integer.SIZE);
    }

    int item(int entry) {
        return (int) entries[entry];
    }

    int wave(int entry) {
        return item(entry) >> waves.shift();
    }

    /** The first call sorts the entries. Most patterns lie too far from all others to need that. */
    Runs runs() {
        if (runs == null) {
            Arrays.sort(entries);
            int[] addresses = new int[entries.length];
            int[] owners = new int[entries.length];
            int[] starts = new int[entries.length + 1];
            int count = 0;
            for (int entry = 0; entry < entries.length; entry++) {
                if (count == 0 || addresses[count - 1] != address(entry)) {
                    starts[count] = entry;
                    addresses[count++] = address(entry);
                }
                owners[count - 1] |= 1 << wave(entry);
            }
            starts[count] = entries.length;
            runs = new Runs(count, addresses, owners, starts);
        }
        return runs;
    }
}
