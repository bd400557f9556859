package org.gfxas.link;

import java.util.Set;
import org.gfxas.elf.Section;
import org.gfxas.elf.Segment;

/** The parts of a code object in their order, each with the access that it is loaded with. */
enum Region {
    NOTES(Segment.READ),
    TABLES(Segment.READ),
    CONSTANTS(Segment.READ),
    CODE(Segment.READ | Segment.EXECUTE),
    WRITABLE_CODE(Segment.READ | Segment.WRITE | Segment.EXECUTE),
    /** Written by the loader's relocations, and by nothing afterwards. */
    RELRO(Segment.READ | Segment.WRITE),
    DATA(Segment.READ | Segment.WRITE),
    NOT_LOADED(0);

    private static final Set<String> RELRO_NAMES = Set.of(
            ".got",
            ".toc",
            ".dynamic",
            ".data.rel.ro",
            ".bss.rel.ro",
            ".ctors",
            ".dtors",
            ".jcr",
            ".init_array",
            ".fini_array",
            ".preinit_array",
            AddressLayout.PADDING);

    private final int access;

    Region(int access) {
        this.access = access;
    }

    static Region of(OutputSection section) {
        if (!section.isLoaded()) {
            return NOT_LOADED;
        }
        if (section.has(Section.EXECUTE)) {
            return section.has(Section.WRITE) ? WRITABLE_CODE : CODE;
        }
        if (section.has(Section.WRITE)) {
            boolean isArray = section.type() >= Section.INIT_ARRAY && section.type() <= Section.PREINIT_ARRAY;
            return isArray || RELRO_NAMES.contains(section.name()) ? RELRO : DATA;
        }
        if (section.type() == Section.NOTE) {
            return NOTES;
        }
        return section.type() == Section.PROGBITS ? CONSTANTS : TABLES;
    }

    int access() {
        return access;
    }
}
