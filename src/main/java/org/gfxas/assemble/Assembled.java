package org.gfxas.assemble;

import java.util.List;
import org.gfxas.kernel.TracedFile;
import org.jspecify.annotations.Nullable;

/**
 * What came of a source.
 *
 * @param object after an error that no flag can turn off, it is null or its origins say that it is spoilt
 * @param filesRead the paths of the included files, each once
 * @param printed the lines that {@code .print} gave, for standard output
 */
public record Assembled(@Nullable TracedFile object, List<String> filesRead, List<String> printed) {}
