package org.gfxas.kernel.syntax;

import org.gfxas.elf.Bytes;

/** Whole lines copied from a source, and the position of their first byte. */
public record Passage(Bytes text, int position) {}
