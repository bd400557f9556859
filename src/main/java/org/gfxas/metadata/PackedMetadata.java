package org.gfxas.metadata;

import org.gfxas.elf.ElfNote;

/** A document as a file stores it, and as the checks see it. */
public record PackedMetadata(ElfNote note, Metadata model) {}
