package org.gfxas.elf;

import java.util.List;

/**
 * What a loader binds and patches.
 *
 * @param relocations each with an address as its offset, and an index into {@code symbols} as its symbol
 */
public record DynamicTables(List<Symbol> symbols, List<Relocation> relocations) {
    public static final DynamicTables NONE = new DynamicTables(List.of(), List.of());

    public DynamicTables {
        symbols = List.copyOf(symbols);
        relocations = List.copyOf(relocations);
    }
}
