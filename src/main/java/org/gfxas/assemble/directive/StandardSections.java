package org.gfxas.assemble.directive;

import static org.gfxas.elf.Section.ALLOC;
import static org.gfxas.elf.Section.EXCLUDE;
import static org.gfxas.elf.Section.EXECUTE;
import static org.gfxas.elf.Section.FINI_ARRAY;
import static org.gfxas.elf.Section.INIT_ARRAY;
import static org.gfxas.elf.Section.MERGE;
import static org.gfxas.elf.Section.NOBITS;
import static org.gfxas.elf.Section.NOTE;
import static org.gfxas.elf.Section.PREINIT_ARRAY;
import static org.gfxas.elf.Section.PROGBITS;
import static org.gfxas.elf.Section.STRINGS;
import static org.gfxas.elf.Section.TLS;
import static org.gfxas.elf.Section.WRITE;

import java.util.List;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;

/** What a section's name implies. */
final class StandardSections {
    /** Each of these also covers the names that go on from it with a dot. */
    private static final List<SectionKind> FAMILIES = List.of(
            SectionKind.of(".text", PROGBITS, ALLOC | EXECUTE, 0),
            SectionKind.of(".rodata", PROGBITS, ALLOC, 0),
            SectionKind.of(".data", PROGBITS, ALLOC | WRITE, 0),
            SectionKind.of(".bss", NOBITS, ALLOC | WRITE, 0),
            SectionKind.of(".tdata", PROGBITS, ALLOC | WRITE | TLS, 0),
            SectionKind.of(".tbss", NOBITS, ALLOC | WRITE | TLS, 0),
            SectionKind.of(".init_array", INIT_ARRAY, ALLOC | WRITE, 0),
            SectionKind.of(".fini_array", FINI_ARRAY, ALLOC | WRITE, 0),
            SectionKind.of(".preinit_array", PREINIT_ARRAY, ALLOC | WRITE, 0));

    private static final List<SectionKind> SINGLES = List.of(
            SectionKind.of(".rodata1", PROGBITS, ALLOC, 0),
            SectionKind.of(".data1", PROGBITS, ALLOC | WRITE, 0),
            SectionKind.of(".init", PROGBITS, ALLOC | EXECUTE, 0),
            SectionKind.of(".fini", PROGBITS, ALLOC | EXECUTE, 0));

    /** These apply only where the directive gives no flags. */
    private static final List<SectionKind> DEFAULTS = List.of(
            SectionKind.of(".rodata.cst4", PROGBITS, ALLOC | MERGE, 4),
            SectionKind.of(".rodata.cst8", PROGBITS, ALLOC | MERGE, 8),
            SectionKind.of(".rodata.cst16", PROGBITS, ALLOC | MERGE, 16),
            SectionKind.of(".rodata.cst32", PROGBITS, ALLOC | MERGE, 32),
            SectionKind.of(".debug_str", PROGBITS, MERGE | STRINGS, 1),
            SectionKind.of(".debug_line_str", PROGBITS, MERGE | STRINGS, 1),
            SectionKind.of(".eh_frame", PROGBITS, ALLOC, 0),
            SectionKind.of(".gcc_except_table", PROGBITS, ALLOC, 0));

    private static final List<String> TYPE_NAMES = List.of(
            "progbits",
            "nobits",
            "note",
            "init_array",
            "fini_array",
            "preinit_array",
            "unwind",
            "llvm_odrtab",
            "llvm_linker_options",
            "llvm_dependent_libraries",
            "llvm_sympart",
            "llvm_call_graph_profile",
            "llvm_bb_addr_map",
            "llvm_offloading",
            "llvm_lto",
            "llvm_jt_sizes");
    private static final int[] TYPES = {
        PROGBITS,
        NOBITS,
        NOTE,
        INIT_ARRAY,
        FINI_ARRAY,
        PREINIT_ARRAY,
        0x70000001,
        0x6fff4c00,
        0x6fff4c01,
        0x6fff4c04,
        0x6fff4c05,
        0x6fff4c09,
        0x6fff4c0a,
        0x6fff4c0b,
        0x6fff4c0c,
        0x6fff4c0d
    };

    private StandardSections() {}

    /** The section that a name alone means. */
    static SectionKind of(String name) {
        for (SectionKind kind : DEFAULTS) {
            if (kind.name().equals(name)) {
                return kind;
            }
        }
        boolean splitDebug = name.startsWith(".debug_") && name.endsWith(".dwo");
        return SectionKind.of(name, typeOf(name), splitDebug ? EXCLUDE : flagsOf(name), 0);
    }

    static int typeOf(String name) {
        return implied(name).type();
    }

    /** The flags that the name adds to those that a directive gives. */
    static long flagsOf(String name) {
        return implied(name).flags();
    }

    static int typeNamed(String word, int position) {
        int index = TYPE_NAMES.indexOf(word);
        if (index < 0) {
            throw new SourceError(Message.error(position, "unknown section type '" + word + "'")
                    .suggesting(word, TYPE_NAMES));
        }
        return TYPES[index];
    }

    private static SectionKind implied(String name) {
        for (SectionKind kind : FAMILIES) {
            if (name.equals(kind.name()) || name.startsWith(kind.name() + ".")) {
                return kind;
            }
        }
        for (SectionKind kind : SINGLES) {
            if (name.equals(kind.name())) {
                return kind;
            }
        }
        return SectionKind.of(name, name.startsWith(".note") ? NOTE : PROGBITS, 0, 0);
    }
}
