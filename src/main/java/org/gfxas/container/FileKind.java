package org.gfxas.container;

import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfReader;

/** What a file is, by its first bytes. */
public enum FileKind {
    /** An object or a code object, or a damaged one. */
    GPU_ELF,
    /** A program, a library or an object for a CPU. */
    HOST_ELF,
    BUNDLE,
    ARCHIVE,
    /** The code objects that ROCm has split off its libraries. */
    KPACK,
    /** Such as a source. */
    OTHER;

    /** So many bytes tell the kind. */
    public static final int HEAD = 64;

    public static FileKind of(Bytes head) {
        if (ElfReader.isElf(head)) {
            return ElfReader.isForHost(head) ? HOST_ELF : GPU_ELF;
        }
        if (KernelPack.starts(head)) {
            return KPACK;
        }
        return StoredBundle.starts(head) ? BUNDLE : head.startsWith(Archive.MAGIC) ? ARCHIVE : OTHER;
    }

    public boolean isContainer() {
        return this != GPU_ELF && this != OTHER;
    }
}
