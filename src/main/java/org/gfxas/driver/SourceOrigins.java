package org.gfxas.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.object.Origins;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Relocation;

/** Answers the linker, which knows a relocation by its offset, from the assembler's map, which knows it by its index. */
final class SourceOrigins implements org.gfxas.link.Origins {
    private final ElfFile object;
    private final Origins origins;
    private final Map<Integer, Map<Long, Integer>> positionsBySection = new HashMap<>();

    SourceOrigins(ElfFile object, Origins origins) {
        this.object = object;
        this.origins = origins;
    }

    @Override
    public int ofRelocation(int section, long offset) {
        return positionsBySection.computeIfAbsent(section, this::positionsIn).getOrDefault(offset, Message.NOWHERE);
    }

    @Override
    public int ofSymbol(int symbol) {
        return origins.symbol(symbol);
    }

    private Map<Long, Integer> positionsIn(int section) {
        Map<Long, Integer> positions = new HashMap<>();
        List<Relocation> relocations = object.sections().get(section).relocations();
        for (int i = 0; i < relocations.size(); i++) {
            positions.putIfAbsent(relocations.get(i).offset(), origins.relocation(section, i));
        }
        return positions;
    }
}
