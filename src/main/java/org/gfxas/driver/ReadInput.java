package org.gfxas.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.KernelSource;
import org.gfxas.kernel.KernelSources;
import org.gfxas.link.LinkInput;
import org.gfxas.link.Origins;
import org.gfxas.metadata.Metadata;

/** An input as an ELF file, with the ways back to its source if it has one. */
record ReadInput(String name, ElfFile file, KernelSources kernels, Origins origins) {
    LinkInput toLinkInput() {
        return new LinkInput(name, file, origins);
    }

    /** Throws a {@link org.gfxas.diagnostic.SourceError} if the target is unknown or the metadata is damaged. */
    CodeObject toCodeObject(Reporter reporter) {
        return CodeObject.read(file, kernels, reporter);
    }

    static KernelSources allKernels(List<ReadInput> units) {
        Map<String, KernelSource> kernels = new HashMap<>();
        Map<Bytes, Metadata> metadata = new HashMap<>();
        // Backwards, so that the first definition wins as it does in the link.
        for (int i = units.size() - 1; i >= 0; i--) {
            kernels.putAll(units.get(i).kernels.kernels());
            metadata.putAll(units.get(i).kernels.metadata());
        }
        return new KernelSources(kernels, metadata);
    }
}
