package org.gfxas.elf;

/** A row of the section header table, as it is encoded. */
public record SectionHeader(
        int name,
        int type,
        long flags,
        long address,
        long offset,
        long size,
        int link,
        int info,
        long alignment,
        long entrySize) {
    public static final int SIZE = 64;

    /** Section numbers from here up have special meanings in 16-bit fields. */
    static final int FIRST_RESERVED = 0xff00;

    static final int LDS = 0xff00;
    static final int ABSOLUTE = 0xfff1;
    static final int COMMON = 0xfff2;

    /** The real number is too large for the field, and is kept elsewhere. */
    public static final int ESCAPE = 0xffff;

    /** The flag in the first word of a group section. */
    static final int COMDAT = 1;

    public static SectionHeader read(Bytes row) {
        return new SectionHeader(
                row.i32(0),
                row.i32(4),
                row.i64(8),
                row.i64(16),
                row.i64(24),
                row.i64(32),
                row.i32(40),
                row.i32(44),
                row.i64(48),
                row.i64(56));
    }

    void write(ByteSink out) {
        out.u32(name).u32(type).u64(flags).u64(address).u64(offset).u64(size);
        out.u32(link).u32(info).u64(alignment).u64(entrySize);
    }

    boolean isLoaded() {
        return (flags & Section.ALLOC) != 0;
    }
}
