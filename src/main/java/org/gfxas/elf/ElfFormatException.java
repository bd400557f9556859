package org.gfxas.elf;

/** Bytes that are not a sound AMDGPU ELF file, or container of such files. The message says what is wrong and where. */
public final class ElfFormatException extends Exception {
    private static final long serialVersionUID = 1;

    public ElfFormatException(long offset, String problem) {
        super(problem + " (at offset 0x" + Long.toHexString(offset) + ")");
    }
}
