package org.gfxas.assemble;

import java.util.List;
import org.gfxas.assemble.object.Origins;
import org.gfxas.elf.ElfFile;
import org.gfxas.kernel.KernelSources;
import org.jspecify.annotations.Nullable;

/**
 * What came of a source.
 *
 * @param object null after an error that no flag can turn off
 * @param origins null if the object is
 * @param kernels where the source defines the object's kernels, for the checks
 * @param filesRead the paths of the included files, each once
 * @param printed the lines that {@code .print} gave, for standard output
 */
public record Assembled(
        @Nullable ElfFile object,
        @Nullable Origins origins,
        KernelSources kernels,
        List<String> filesRead,
        List<String> printed) {}
