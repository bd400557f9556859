package org.gfxas.disassemble.write;

import java.util.List;
import org.gfxas.disassemble.program.Label;
import org.jspecify.annotations.Nullable;

/**
 * Lines of directives that stand for some bytes of an area.
 *
 * @param waveSize the one that the lines must be assembled with, or 0
 * @param kernel for a descriptor, the symbol of its code
 * @param descriptor the symbol that the lines define
 */
record DirectiveBlock(
        List<String> lines,
        int size,
        int waveSize,
        @Nullable Label kernel,
        @Nullable Label descriptor) {}
