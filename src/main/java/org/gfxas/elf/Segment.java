package org.gfxas.elf;

/** A program header. */
public record Segment(int type, int flags, long offset, long address, long fileSize, long memorySize, long alignment) {
    public static final int LOAD = 1;
    public static final int DYNAMIC = 2;
    public static final int NOTE = 4;
    public static final int PHDR = 6;
    public static final int GNU_STACK = 0x6474e551;
    public static final int GNU_RELRO = 0x6474e552;

    public static final int EXECUTE = 1;
    public static final int WRITE = 2;
    public static final int READ = 4;

    /** The size in bytes of an encoded program header. */
    public static final int SIZE = 56;
}
