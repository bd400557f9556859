package org.gfxas.elf;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A section, with its relocations and its group. Start from {@link #of} or {@link #zeroFilled}.
 *
 * @param flags without {@code SHF_GROUP}, which the writer sets for a member of a group
 * @param size the length of the contents, unless the type is {@link #NOBITS}, which has none
 * @param link the index of a section, {@link #NO_LINK} or {@link #LINK_TO_SYMBOLS}
 */
public record Section(
        String name,
        int type,
        long flags,
        long address,
        long alignment,
        long entrySize,
        long size,
        Bytes contents,
        int link,
        int info,
        List<Relocation> relocations,
        @Nullable Group group) {
    public static final int PROGBITS = 1;
    public static final int SYMTAB = 2;
    public static final int STRTAB = 3;
    public static final int RELA = 4;
    public static final int HASH = 5;
    public static final int DYNAMIC = 6;
    public static final int NOTE = 7;
    public static final int NOBITS = 8;
    public static final int REL = 9;
    public static final int DYNSYM = 11;
    public static final int INIT_ARRAY = 14;
    public static final int FINI_ARRAY = 15;
    public static final int PREINIT_ARRAY = 16;
    public static final int GROUP = 17;
    public static final int SYMTAB_SHNDX = 18;
    public static final int LLVM_ADDRSIG = 0x6fff4c03;
    public static final int GNU_HASH = 0x6ffffff6;

    public static final long WRITE = 0x1;
    public static final long ALLOC = 0x2;
    public static final long EXECUTE = 0x4;
    public static final long MERGE = 0x10;
    public static final long STRINGS = 0x20;
    public static final long INFO_LINK = 0x40;
    public static final long LINK_ORDER = 0x80;
    public static final long TLS = 0x400;
    public static final long COMPRESSED = 0x800;
    public static final long RETAIN = 0x200000;
    public static final long EXCLUDE = 0x80000000L;

    public static final int NO_LINK = -1;

    /** Links to {@code .symtab}, where a symbol's number is its index plus one if local symbols are listed first. */
    public static final int LINK_TO_SYMBOLS = -2;

    public static final long IN_GROUP = 0x200;

    /**
     * Sections that are kept or dropped together. Sections with the same signature are one group.
     *
     * @param signature the index of the symbol that names the group
     */
    public record Group(int signature, boolean comdat) {}

    public Section {
        relocations = List.copyOf(relocations);
        if (contents.length() != (type == NOBITS ? 0 : size)) {
            throw new IllegalArgumentException("the size of " + name + " disagrees with its contents");
        }
    }

    public static Section of(String name, int type, long flags, long alignment, Bytes contents) {
        return new Section(
                name, type, flags, 0, alignment, 0, contents.length(), contents, NO_LINK, 0, List.of(), null);
    }

    public static Section zeroFilled(String name, long flags, long alignment, long size) {
        return new Section(name, NOBITS, flags, 0, alignment, 0, size, Bytes.EMPTY, NO_LINK, 0, List.of(), null);
    }

    /** Whether all of these flags are set. */
    public boolean has(long wanted) {
        return (flags & wanted) == wanted;
    }

    public Section withEntrySize(long other) {
        return new Section(
                name, type, flags, address, alignment, other, size, contents, link, info, relocations, group);
    }

    public Section withLink(int other) {
        return new Section(
                name, type, flags, address, alignment, entrySize, size, contents, other, info, relocations, group);
    }

    public Section withRelocations(List<Relocation> other) {
        return new Section(name, type, flags, address, alignment, entrySize, size, contents, link, info, other, group);
    }
}
