package org.gfxas.assemble;

import java.util.List;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.kernel.TracedFile;
import org.jspecify.annotations.Nullable;

/**
 * What came of a source.
 *
 * @param object after an error that no flag can turn off, it is null or its origins say that it is damaged
 * @param filesRead the paths of the included files, each once
 * @param printed the lines that {@code .print} gave, for standard output
 * @param transcript null unless the source was assembled with a plan
 * @param wantsPlan whether the assembly was given up, since the source turns repair on and there was no plan
 */
public record AssemblyResult(
        @Nullable TracedFile object,
        List<String> filesRead,
        List<String> printed,
        @Nullable Transcript transcript,
        boolean wantsPlan) {}
