package org.gfxas.metadata;

import org.gfxas.elf.Note;

/** A document as a file stores it, and as the checks see it. */
public record PackedMetadata(Note note, Metadata model) {}
