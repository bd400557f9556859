package org.gfxas.disassemble.write;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.jspecify.annotations.Nullable;

/** The parts of a program that directives describe, by their places. No two overlap. */
final class DirectiveBlocks {
    private final Map<Area, NavigableMap<Long, DirectiveBlock>> byPlace = new HashMap<>();
    private final Map<Label, DirectiveBlock> bySymbol = new HashMap<>();

    /** Adds a block unless an earlier one reaches into it, and tells whether it did. They come in the order of their places. */
    boolean add(Area area, long offset, DirectiveBlock block) {
        NavigableMap<Long, DirectiveBlock> inArea = in(area);
        Map.Entry<Long, DirectiveBlock> last = inArea.lastEntry();
        if (last != null && last.getKey() + last.getValue().size() > offset) {
            return false;
        }
        inArea.put(offset, block);
        area.mark(offset);
        if (block.kernel() != null && block.descriptor() != null) {
            bySymbol.put(block.kernel(), block);
            bySymbol.put(block.descriptor(), block);
        }
        return true;
    }

    NavigableMap<Long, DirectiveBlock> in(Area area) {
        NavigableMap<Long, DirectiveBlock> inArea = byPlace.get(area);
        if (inArea == null) {
            inArea = new TreeMap<>();
            byPlace.put(area, inArea);
        }
        return inArea;
    }

    /** The symbol of the descriptor whose block names this kernel or defines this symbol. */
    @Nullable
    Label descriptorOf(Label label) {
        DirectiveBlock block = bySymbol.get(label);
        return block == null ? null : block.descriptor();
    }

    boolean defines(Label label) {
        return label.equals(descriptorOf(label));
    }
}
