package org.gfxas.kernel;

import org.gfxas.elf.ElfFile;

/**
 * An ELF file with the way back to its sources.
 *
 * @param name what messages call it
 */
public record TracedFile(String name, ElfFile file, Origins origins, Annotations annotations) {
    /** A file that has no source. */
    public TracedFile(String name, ElfFile file) {
        this(name, file, new Origins(), new Annotations());
    }

    /** Says that a range of this linked file is a copy of a range of an input. Each starts at an {@link OffsetKey}. */
    public void addInput(long key, long size, TracedFile input, long inputKey) {
        if (size > 0 && input.origins.hasSource()) {
            origins.addInput(key, size, input.origins, inputKey);
            annotations.addInput(key, size, input.annotations, inputKey);
        }
    }
}
