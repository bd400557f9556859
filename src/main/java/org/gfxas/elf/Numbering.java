package org.gfxas.elf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The numbers that sections and symbols get in a file. A group comes before its first member, relocations follow their
 * section, the symbol table follows all sections, and local symbols come first in it.
 */
final class Numbering {
    private final int[] sections;
    private final int[] symbols;
    private final Map<Integer, List<Integer>> membersBySignature = new HashMap<>();
    private final int symbolTable;
    private final int firstGlobal;

    Numbering(ElfFile file) {
        sections = new int[file.sections().size()];
        symbols = new int[file.symbols().size()];
        symbolTable = numberSections(file.sections());
        firstGlobal = numberSymbols(file.symbols(), true, 1);
        numberSymbols(file.symbols(), false, firstGlobal);
    }

    private int numberSections(List<Section> all) {
        int next = 1;
        for (int i = 0; i < sections.length; i++) {
            Section section = all.get(i);
            Section.Group group = section.group();
            if (group != null && !membersBySignature.containsKey(group.signature())) {
                membersBySignature.put(group.signature(), new ArrayList<>());
                next++;
            }
            sections[i] = next;
            next += section.relocations().isEmpty() ? 1 : 2;
            for (int member = sections[i]; group != null && member < next; member++) {
                members(group).add(member);
            }
        }
        return next;
    }

    private int numberSymbols(List<Symbol> all, boolean local, int first) {
        int next = first;
        for (int i = 0; i < symbols.length; i++) {
            if (all.get(i).isLocal() == local) {
                symbols[i] = next++;
            }
        }
        return next;
    }

    int section(int index) {
        return sections[index];
    }

    /** The number of the section that a symbol is in, or zero. */
    int home(Symbol symbol, int index) {
        if (symbol.section() == Symbol.IN_GROUP) {
            List<Integer> members = membersBySignature.get(index);
            return members == null ? 0 : members.get(0) - 1;
        }
        return symbol.isInSection() ? sections[symbol.section()] : 0;
    }

    int symbol(int index) {
        return index == Relocation.NO_SYMBOL ? 0 : symbols[index];
    }

    /** The numbers of a group's sections and of their relocation sections. */
    List<Integer> members(Section.Group group) {
        return membersBySignature.getOrDefault(group.signature(), List.of());
    }

    int link(Section section) {
        return switch (section.link()) {
            case Section.NO_LINK -> 0;
            case Section.LINK_TO_SYMBOLS -> symbolTable;
            default -> sections[section.link()];
        };
    }

    int symbolTable() {
        return symbolTable;
    }

    int firstGlobal() {
        return firstGlobal;
    }
}
