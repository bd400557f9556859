package org.gfxas.link;

import org.gfxas.elf.ElfFile;

/** An object to link, and the name that messages call it by. */
public record LinkInput(String name, ElfFile object, Origins origins) {
    /** An object with no source. */
    public LinkInput(String name, ElfFile object) {
        this(name, object, Origins.UNKNOWN);
    }
}
