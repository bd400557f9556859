package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.SymbolHashes;

/** The two tables through which a loader finds a name in {@code .dynsym}. The GNU one dictates that table's order. */
final class HashTables {
    private static final int SYMBOLS_PER_BUCKET = 4;
    private static final int FILTER_BITS_PER_SYMBOL = 12;
    private static final int FILTER_SHIFT = 26;

    private final List<LinkSymbol> ordered = new ArrayList<>();
    private final List<List<LinkSymbol>> buckets = new ArrayList<>();
    private final int undefinedCount;

    /** The buckets, and the words of the filter. */
    private final List<Integer> shape;

    HashTables(List<LinkSymbol> exported, ImageStyle style) {
        for (LinkSymbol symbol : exported) {
            if (!symbol.isDefined()) {
                ordered.add(symbol);
            }
        }
        undefinedCount = ordered.size();
        shape = style.gnuHash().isEmpty() ? usualShape(exported.size() - undefinedCount) : style.gnuHash();
        while (buckets.size() < shape.get(0)) {
            buckets.add(new ArrayList<>());
        }
        for (LinkSymbol symbol : exported) {
            if (symbol.isDefined()) {
                buckets.get(Integer.remainderUnsigned(SymbolHashes.gnu(symbol.name()), buckets.size()))
                        .add(symbol);
            }
        }
        for (List<LinkSymbol> bucket : buckets) {
            ordered.addAll(bucket);
        }
    }

    static List<Integer> usualShape(int definedSymbols) {
        int leastWords = (int) ((long) definedSymbols * FILTER_BITS_PER_SYMBOL / Long.SIZE);
        return List.of(
                Math.max(1, definedSymbols / SYMBOLS_PER_BUCKET), Math.max(1, 2 * Integer.highestOneBit(leastWords)));
    }

    /** Undefined symbols, then defined ones bucket by bucket. */
    List<LinkSymbol> ordered() {
        return ordered;
    }

    Bytes gnuTable() {
        long[] filter = bloomFilter();
        ByteSink table = new ByteSink();
        table.u32(buckets.size()).u32(undefinedCount + 1L).u32(filter.length).u32(FILTER_SHIFT);
        for (long word : filter) {
            table.u64(word);
        }
        int next = undefinedCount + 1;
        for (List<LinkSymbol> bucket : buckets) {
            table.u32(bucket.isEmpty() ? 0 : next);
            next += bucket.size();
        }
        for (List<LinkSymbol> bucket : buckets) {
            for (int i = 0; i < bucket.size(); i++) {
                int endsChain = i == bucket.size() - 1 ? 1 : 0;
                table.u32((SymbolHashes.gnu(bucket.get(i).name()) & ~1) | endsChain);
            }
        }
        return table.toBytes();
    }

    private long[] bloomFilter() {
        List<LinkSymbol> defined = ordered.subList(undefinedCount, ordered.size());
        long[] filter = new long[shape.get(1)];
        for (LinkSymbol symbol : defined) {
            int hash = SymbolHashes.gnu(symbol.name());
            filter[Integer.divideUnsigned(hash, Long.SIZE) % filter.length] |=
                    (1L << hash) | (1L << (hash >>> FILTER_SHIFT));
        }
        return filter;
    }

    Bytes systemVTable() {
        int count = ordered.size() + 1;
        int[] bucketsThenChains = new int[2 * count];
        for (int number = 1; number < count; number++) {
            int bucket = SymbolHashes.systemV(ordered.get(number - 1).name()) % count;
            bucketsThenChains[count + number] = bucketsThenChains[bucket];
            bucketsThenChains[bucket] = number;
        }
        ByteSink table = new ByteSink().u32(count).u32(count);
        for (int word : bucketsThenChains) {
            table.u32(word);
        }
        return table.toBytes();
    }
}
