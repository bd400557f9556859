package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.Symbol.Visibility;
import org.jspecify.annotations.Nullable;

/** The symbols for the edges of sections and of the image, which the linker defines if an input uses and lacks them. */
final class BoundarySymbols {
    private static final List<String> ARRAYS = List.of("preinit_array", "init_array", "fini_array");
    private static final List<String> IMAGE_STARTS = List.of("__ehdr_start", "__executable_start", "__dso_handle");

    private enum Anchor {
        ZERO,
        IMAGE_START,
        START,
        END,
        END_OF_READ_ONLY,
        END_OF_DATA,
        IMAGE_END
    }

    private record Boundary(Chunk marker, Anchor edge, String section) {}

    private final GlobalSymbols globals;
    private final List<Boundary> boundaries = new ArrayList<>();

    BoundarySymbols(GlobalSymbols globals) {
        this.globals = globals;
    }

    /** Defines the symbols, so that relocations can be planned; {@link #place} says where they are. */
    void define(OutputSections sections) {
        globals.refer(entry("_DYNAMIC", Visibility.HIDDEN, Symbol.UNDEFINED));
        define("_DYNAMIC", Visibility.HIDDEN, Anchor.START, ".dynamic");
        for (String name : IMAGE_STARTS) {
            define(name, Visibility.HIDDEN, Anchor.IMAGE_START, "");
        }
        define("__bss_start", Visibility.DEFAULT, sections.find(".bss") == null ? Anchor.ZERO : Anchor.START, ".bss");
        for (String prefix : List.of("", "_")) {
            define(prefix + "etext", Visibility.DEFAULT, Anchor.END_OF_READ_ONLY, "");
            define(prefix + "edata", Visibility.DEFAULT, Anchor.END_OF_DATA, "");
            define(prefix + "end", Visibility.DEFAULT, Anchor.IMAGE_END, "");
        }
        for (String array : ARRAYS) {
            define("__" + array + "_start", Visibility.HIDDEN, Anchor.START, "." + array);
            define("__" + array + "_end", Visibility.HIDDEN, Anchor.END, "." + array);
        }
        for (String section : sections.names()) {
            if (!section.startsWith(".")) {
                define("__start_" + section, Visibility.PROTECTED, Anchor.START, section);
                define("__stop_" + section, Visibility.PROTECTED, Anchor.END, section);
            }
        }
    }

    private void define(String name, Visibility visibility, Anchor edge, String section) {
        LinkSymbol symbol = globals.find(name);
        if (symbol != null && !symbol.isDefined()) {
            Chunk marker = new Chunk(Section.zeroFilled(section, 0, 1, 0));
            symbol.become(entry(name, visibility, Symbol.ABSOLUTE), edge == Anchor.ZERO ? null : marker);
            boundaries.add(new Boundary(marker, edge, section));
        }
    }

    private static Symbol entry(String name, Visibility visibility, int section) {
        return new Symbol(name, Symbol.Binding.GLOBAL, Symbol.Type.NOTYPE, visibility, section, 0, 0);
    }

    /** The edges of a section that does not exist are both at the start of the image. */
    void place(OutputSections sections, List<OutputSection> inOrder) {
        for (Boundary boundary : boundaries) {
            Anchor edge = boundary.edge();
            boolean named = edge == Anchor.START || edge == Anchor.END;
            OutputSection section = named ? sections.find(boundary.section()) : last(inOrder, edge);
            if (section == null) {
                boundary.marker().place(inOrder.get(0), -inOrder.get(0).address());
            } else {
                boundary.marker().place(section, edge == Anchor.START ? 0 : section.size());
            }
        }
    }

    private static @Nullable OutputSection last(List<OutputSection> inOrder, Anchor edge) {
        OutputSection last = null;
        for (OutputSection section : inOrder) {
            boolean counts =
                    switch (edge) {
                        case END_OF_READ_ONLY -> !section.has(Section.WRITE);
                        case END_OF_DATA -> section.type() != Section.NOBITS;
                        case IMAGE_END -> true;
                        case ZERO, IMAGE_START, START, END -> false;
                    };
            if (counts && section.isLoaded()) {
                last = section;
            }
        }
        return last;
    }
}
