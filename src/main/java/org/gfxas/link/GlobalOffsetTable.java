package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Section;

/** The slots that code loads addresses from: those of global symbols first, then each input's local ones. */
final class GlobalOffsetTable {
    private static final int SLOT = 8;

    private final Chunk chunk;

    /** Gives a slot to each symbol that asked for one. The loader fills all that do not hold a constant. */
    GlobalOffsetTable(
            GlobalSymbols globals,
            List<InputObject> objects,
            LinkOptions options,
            DynamicRelocations dynamicRelocations) {
        List<LinkSymbol> slots = new ArrayList<>();
        collect(globals.all(), slots);
        for (InputObject object : objects) {
            collect(object.symbols(), slots);
            collect(List.of(object.symbol(Relocation.NO_SYMBOL)), slots);
        }
        chunk = Chunk.table(".got", Section.PROGBITS, Section.WRITE, SLOT, 0, SLOT * slots.size());
        ByteSink contents = new ByteSink();
        for (LinkSymbol symbol : slots) {
            boolean constant = symbol.isAbsolute() && !symbol.isPreemptible(options);
            if (!constant) {
                dynamicRelocations.add(chunk, contents.size(), symbol, 0);
            }
            contents.u64(constant ? symbol.address() : 0);
        }
        chunk.fill(contents.toBytes());
    }

    private static void collect(Iterable<LinkSymbol> symbols, List<LinkSymbol> slots) {
        for (LinkSymbol symbol : symbols) {
            if (symbol.needsGotSlot() && symbol.gotSlot() < 0) {
                symbol.setGotSlot(slots.size());
                slots.add(symbol);
            }
        }
    }

    void addTo(OutputSections sections) {
        if (chunk.size() > 0) {
            sections.add(chunk);
        }
    }

    long addressOf(LinkSymbol symbol) {
        return chunk.address() + (long) SLOT * symbol.gotSlot();
    }
}
