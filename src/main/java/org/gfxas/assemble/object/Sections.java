package org.gfxas.assemble.object;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Limit;
import org.gfxas.elf.Symbol;
import org.gfxas.syntax.Names;

/** The sections of one assembly, in the order in which they were first named. */
public final class Sections {
    private final Names names;
    private final SymbolTable symbols;
    private final List<SourceSection> all = new ArrayList<>();
    private final Map<String, SourceSection> byIdentity = new HashMap<>();
    private int runs;

    Sections(Names names, SymbolTable symbols) {
        this.names = names;
        this.symbols = symbols;
    }

    public List<SourceSection> all() {
        return all;
    }

    /** The section of that name, group, link and id. One that exists keeps its own type and flags. */
    public SourceSection get(SectionKind kind, int position) {
        SourceSymbol group = kind.group();
        SourceSymbol linkedTo = kind.linkedTo();
        String identity = kind.name()
                + '\n'
                + (group == null ? -1 : group.name)
                + ' '
                + (linkedTo == null ? -1 : linkedTo.name)
                + ' '
                + kind.uniqueId();
        SourceSection section = byIdentity.get(identity);
        if (section == null) {
            section = create(kind, position);
            byIdentity.put(identity, section);
        }
        return section;
    }

    /** A number for fragments whose distance from all earlier ones is not known. */
    int newRun() {
        return ++runs;
    }

    private SourceSection create(SectionKind kind, int position) {
        Limit.SECTIONS.enforce(all.size() + 1L, position);
        SourceSymbol start = startSymbol(kind.name(), position);
        SourceSection section = new SourceSection(kind, start, all.size(), position);
        Fragment first = new Fragment(section, newRun(), 0);
        section.subsection(0).add(first);
        start.kind = SourceSymbol.Kind.LABEL;
        start.fragment = first;
        start.setType(Symbol.Type.SECTION);
        SourceSymbol group = kind.group();
        if (group != null) {
            group.namesGroup = true;
            group.captured = true;
        }
        all.add(section);
        return section;
    }

    /** A section's name is also a symbol for its start, unless something else has taken the name. */
    private SourceSymbol startSymbol(String sectionName, int position) {
        SourceSymbol named = symbols.named(names.intern(sectionName), position);
        return named.isDefined() ? symbols.temporary(position) : named;
    }
}
