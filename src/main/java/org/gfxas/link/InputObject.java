package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.TracedFile;
import org.jspecify.annotations.Nullable;

/** An input during a link: which of its sections are kept, and what each of its symbols stands for. */
final class InputObject {
    private final TracedFile input;
    private final List<@Nullable InputSection> sections = new ArrayList<>();
    private final List<LinkSymbol> symbols = new ArrayList<>();
    private final LinkSymbol zero = LinkSymbol.zero();

    InputObject(TracedFile input) {
        this.input = input;
    }

    TracedFile input() {
        return input;
    }

    /** Takes the next section, which is null if it is dropped. */
    void addSection(@Nullable InputSection section) {
        sections.add(section);
    }

    void addSymbol(LinkSymbol symbol) {
        symbols.add(symbol);
    }

    @Nullable
    InputSection section(int index) {
        return sections.get(index);
    }

    List<LinkSymbol> symbols() {
        return symbols;
    }

    LinkSymbol symbol(int index) {
        return index == Relocation.NO_SYMBOL ? zero : symbols.get(index);
    }

    /** A symbol's name, or for the symbol of a section, the section's. */
    String nameOf(int symbol) {
        Symbol entry = input.file().symbols().get(symbol);
        return entry.type() == Symbol.Type.SECTION && entry.isInSection()
                ? input.file().sections().get(entry.section()).name()
                : entry.name();
    }
}
