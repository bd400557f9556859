package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;

/** The 64-bit addresses that the loader writes, which become the dynamic relocations. */
final class DynamicRelocations {
    private final LinkOptions options;
    private final List<Entry> patches = new ArrayList<>();
    private int relativeCount;

    private record Entry(Chunk chunk, long offset, LinkSymbol symbol, long addend) {}

    DynamicRelocations(LinkOptions options) {
        this.options = options;
    }

    void add(Chunk chunk, long offset, LinkSymbol symbol, long addend) {
        patches.add(new Entry(chunk, offset, symbol, addend));
        relativeCount += symbol.isPreemptible(options) ? 0 : 1;
    }

    int count() {
        return patches.size();
    }

    /** How many need only the load address and no symbol. They come first. */
    int relativeCount() {
        return relativeCount;
    }

    List<Relocation> toRelocations() {
        List<Relocation> relocations = new ArrayList<>();
        for (Entry patch : patches) {
            long address = patch.chunk().address() + patch.offset();
            LinkSymbol symbol = patch.symbol();
            if (symbol.isPreemptible(options)) {
                relocations.add(new Relocation(address, RelocationType.ABS64, symbol.dynamicIndex(), patch.addend()));
            } else {
                long target = symbol.address() + patch.addend();
                relocations.add(new Relocation(address, RelocationType.RELATIVE64, Relocation.NO_SYMBOL, target));
            }
        }
        if (!relocations.isEmpty()) {
            relocations.sort((one, other) -> one.symbol() != other.symbol()
                    ? Integer.compare(one.symbol(), other.symbol())
                    : Long.compare(one.offset(), other.offset()));
        }
        return relocations;
    }
}
