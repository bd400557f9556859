package org.gfxas.kernel;

import java.util.Map;
import org.gfxas.elf.Bytes;
import org.gfxas.metadata.Metadata;

/**
 * The way back from a finished file to its source. Linking changes none of the keys, so it serves the linked file too.
 *
 * @param kernels by the kernel's name
 * @param metadata with positions, by the description of the note that was written for it
 * @param instructions serves the object only, since a link moves them
 */
public record KernelSources(
        Map<String, KernelSource> kernels, Map<Bytes, Metadata> metadata, InstructionPositions instructions) {
    /** For a binary. */
    public static final KernelSources NONE = new KernelSources(Map.of(), Map.of());

    public KernelSources {
        kernels = Map.copyOf(kernels);
        metadata = Map.copyOf(metadata);
    }

    public KernelSources(Map<String, KernelSource> kernels, Map<Bytes, Metadata> metadata) {
        this(kernels, metadata, InstructionPositions.NONE);
    }
}
