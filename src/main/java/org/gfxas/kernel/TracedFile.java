package org.gfxas.kernel;

import org.gfxas.elf.ElfFile;

/**
 * An ELF file with the way back to its sources.
 *
 * @param name what messages call it
 */
public record TracedFile(String name, ElfFile file, Origins origins) {
    /** A file that has no source. */
    public TracedFile(String name, ElfFile file) {
        this(name, file, new Origins());
    }
}
