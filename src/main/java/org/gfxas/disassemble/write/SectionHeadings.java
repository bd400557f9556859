package org.gfxas.disassemble.write;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.Section;
import org.gfxas.syntax.SectionFlags;

/** Spells the directive that goes to each area. */
final class SectionHeadings {
    private static final long ACCESS = Section.ALLOC | Section.WRITE | Section.EXECUTE;
    private static final Map<Integer, String> TYPES = Map.of(
            Section.PROGBITS, "progbits",
            Section.NOBITS, "nobits",
            Section.NOTE, "note",
            Section.INIT_ARRAY, "init_array",
            Section.FINI_ARRAY, "fini_array",
            Section.PREINIT_ARRAY, "preinit_array");
    private static final Map<String, String> SHORT_FORMS = Map.of(
            ".section .text, \"ax\", @progbits", ".text",
            ".section .rodata, \"a\", @progbits", ".rodata",
            ".section .data, \"aw\", @progbits", ".data",
            ".section .bss, \"aw\", @nobits", ".bss");

    private final Program program;
    private final Set<String> identities = new HashSet<>();

    SectionHeadings(Program program) {
        this.program = program;
    }

    /** Asked once for each area. */
    String of(Area area) {
        Section section = area.section();
        long flags = flags(area);
        String identity = linkedSymbol(section, flags) + group(section);
        String name = Literals.name(section.name());
        String directive = ".section " + name + ", \"" + SectionFlags.spell(flags) + "\", @"
                + TYPES.getOrDefault(section.type(), Literals.hex(Integer.toUnsignedLong(section.type())))
                + ((flags & Section.MERGE) != 0 ? ", " + section.entrySize() : "")
                + identity
                + (identities.add(name + identity) ? "" : ", unique, " + area.index());
        return SHORT_FORMS.getOrDefault(directive, directive);
    }

    /** What a linker has merged once must not be merged again, nor ordered again. */
    private long flags(Area area) {
        Section section = area.section();
        long flags = section.flags() | (section.group() == null ? 0 : Section.IN_GROUP);
        if (program.object().isLinked()) {
            flags &= area.isLoaded() ? ACCESS : ~Section.LINK_ORDER;
        }
        return section.entrySize() == 0 ? flags & ~Section.MERGE : flags;
    }

    private String linkedSymbol(Section section, long flags) {
        if ((flags & Section.LINK_ORDER) == 0) {
            return "";
        }
        Area linked = program.area(section.link());
        return ", " + (linked == null ? "0" : program.labels().local(linked, 0).spelling());
    }

    private String group(Section section) {
        Section.Group group = section.group();
        if (group == null) {
            return "";
        }
        Label signature = program.labelOf(group.signature());
        Area home = program.area(
                program.object().file().symbols().get(group.signature()).section());
        String name = signature != null
                ? signature.spelling()
                : Literals.name((home != null ? home.section() : section).name());
        return ", " + name + (group.comdat() ? ", comdat" : "");
    }
}
