package org.gfxas;

import java.util.List;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** What a run made and what it had to say. There is an output exactly when no diagnostic is an error. */
public final class Result {
    private final byte @Nullable [] output;
    private final List<Diagnostic> diagnostics;
    private final List<String> includedFiles;
    private final String printed;

    Result(byte @Nullable [] output, List<Diagnostic> diagnostics, List<String> includedFiles, String printed) {
        this.output = output;
        this.diagnostics = List.copyOf(diagnostics);
        this.includedFiles = List.copyOf(includedFiles);
        this.printed = printed;
    }

    /** Tells whether there were no errors. */
    public boolean succeeded() {
        return output != null;
    }

    /**
     * Returns a copy of the output.
     *
     * @throws IllegalStateException if there were errors; its message gives the first
     */
    public byte[] bytes() {
        return requireOutput().clone();
    }

    /**
     * Returns the output as text, for the operations that make text.
     *
     * @throws IllegalStateException if there were errors; its message gives the first
     */
    public String text() {
        return Utf8.wellFormed(Utf8.decode(requireOutput()));
    }

    /** Returns every error and warning, in the order in which they were found. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Returns the files that {@code .include} and {@code .incbin} read, each once, as the search found them. */
    public List<String> includedFiles() {
        return includedFiles;
    }

    /** Returns the lines that {@code .print} directives wrote. */
    public String printed() {
        return printed;
    }

    private byte[] requireOutput() {
        if (output != null) {
            return output;
        }
        throw new IllegalStateException("there is no output: "
                + diagnostics.stream().filter(Diagnostic::isError).findFirst().orElseThrow());
    }
}
