package org.gfxas.elf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.text.Utf8;

/** How a loader finds a name in {@code .dynsym}, through {@code .gnu.hash} or {@code .hash}. */
public final class SymbolHashes {
    private static final int WORD = Integer.BYTES;

    private SymbolHashes() {}

    public static int gnu(String name) {
        int hash = 5381;
        for (byte next : Utf8.encode(name)) {
            hash = hash * 33 + Byte.toUnsignedInt(next);
        }
        return hash;
    }

    public static int systemV(String name) {
        int hash = 0;
        for (byte next : Utf8.encode(name)) {
            hash = (hash << 4) + Byte.toUnsignedInt(next);
            hash = (hash ^ ((hash >>> 24) & 0xf0)) & 0x0fffffff;
        }
        return hash;
    }

    /** The names of the defined symbols that a table of either kind, which may be damaged, does not lead to. */
    public static List<String> missedBy(Section table, List<Symbol> symbols) {
        BitSet found = table.type() == Section.GNU_HASH
                ? foundByGnu(table.contents(), symbols)
                : foundBySystemV(table.contents(), symbols);
        List<String> missed = new ArrayList<>();
        for (int i = 0; i < symbols.size(); i++) {
            if (!found.get(i + 1) && !symbols.get(i).isUndefined()) {
                missed.add(symbols.get(i).name());
            }
        }
        return missed;
    }

    /** A bucket gives the first of a run of symbols, whose hashes follow. Bit 0 of a hash ends the run. */
    private static BitSet foundByGnu(Bytes table, List<Symbol> symbols) {
        long bucketCount = word(table, 0);
        long firstHashed = word(table, 1);
        long filterWords = word(table, 2);
        int shift = (int) word(table, 3);
        long filter = 4;
        long buckets = filter + 2 * filterWords;
        BitSet found = new BitSet();
        long run = firstHashed;
        for (long number = Math.max(1, firstHashed); number <= symbols.size() && bucketCount > 0; number++) {
            long hash = Integer.toUnsignedLong(gnu(symbols.get((int) number - 1).name()));
            long at = filter + 2 * ((hash / Long.SIZE) & (filterWords - 1));
            long bits = 1L << hash | 1L << (hash >>> shift);
            boolean passes = ((word(table, at) | word(table, at + 1) << Integer.SIZE) & bits) == bits;
            long start = word(table, buckets + hash % bucketCount);
            long stored = word(table, buckets + bucketCount + number - firstHashed);
            found.set((int) number, passes && run <= start && start <= number && (stored | 1) == (hash | 1));
            run = (stored & 1) != 0 ? number + 1 : run;
        }
        return found;
    }

    /** A bucket gives a symbol, and the chains give the next one after each. */
    private static BitSet foundBySystemV(Bytes table, List<Symbol> symbols) {
        long bucketCount = word(table, 0);
        long buckets = 2;
        BitSet found = new BitSet();
        BitSet seen = new BitSet();
        for (long bucket = 0; bucket < Math.min(bucketCount, table.length() / WORD); bucket++) {
            long number = word(table, buckets + bucket);
            while (number > 0 && number <= symbols.size() && !seen.get((int) number)) {
                seen.set((int) number);
                found.set((int) number, systemV(symbols.get((int) number - 1).name()) % bucketCount == bucket);
                number = word(table, buckets + bucketCount + number);
            }
        }
        return found;
    }

    /** 0 outside the table. */
    private static long word(Bytes table, long index) {
        return table.holds(index * WORD, WORD) ? table.u32((int) index * WORD) : 0;
    }
}
