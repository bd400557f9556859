package org.gfxas.disassemble.program;

import org.gfxas.elf.Symbol;
import org.jspecify.annotations.Nullable;

/** A name in the source: a symbol of the file, or a temporary label that stands for an address. */
public final class Label {
    private final Symbol symbol;
    private final @Nullable Area area;
    private final boolean temporary;
    private final String spelling;

    /** The symbol is as an object would list it, so its value counts from the start of the area. */
    Label(Symbol symbol, @Nullable Area area, boolean temporary) {
        this.symbol = symbol;
        this.area = area;
        this.temporary = temporary;
        this.spelling = Literals.name(symbol.name());
    }

    public Symbol symbol() {
        return symbol;
    }

    /** Null for a constant, and for a symbol that is undefined, common or in LDS. */
    public @Nullable Area area() {
        return area;
    }

    public long offset() {
        return symbol.value();
    }

    public boolean isTemporary() {
        return temporary;
    }

    /** Whether the loader cannot replace it, so that the linker knows its distance from any other place. */
    public boolean isFixed() {
        return symbol.isLocal() || symbol.visibility() != Symbol.Visibility.DEFAULT;
    }

    public boolean isFunction() {
        return symbol.type() == Symbol.Type.FUNC || symbol.type() == Symbol.Type.HSA_KERNEL;
    }

    /** Whether it has a size, and ends within its area. */
    public boolean hasExtent() {
        return area != null && symbol.size() > 0 && area.holds(offset(), symbol.size());
    }

    public long end() {
        return offset() + symbol.size();
    }

    /** The name, in quotes if it needs them. */
    public String spelling() {
        return spelling;
    }
}
