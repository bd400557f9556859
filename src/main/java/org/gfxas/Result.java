package org.gfxas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.CodeLocation;
import org.gfxas.diagnostic.Location;
import org.gfxas.driver.Findings;
import org.gfxas.driver.Fingerprint;
import org.gfxas.driver.Outcome;
import org.gfxas.driver.PlacedMessage;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** What a run made and what it had to say. There is an output exactly when no diagnostic is an error. */
public final class Result {
    private final byte @Nullable [] output;
    private final List<Diagnostic> diagnostics;
    private final List<String> includedFiles;
    private final String printed;
    private final Findings findings;

    Result(Outcome outcome) {
        List<Diagnostic> found = new ArrayList<>();
        for (PlacedMessage message : outcome.messages()) {
            found.add(diagnostic(message));
        }
        output = outcome.output();
        diagnostics = List.copyOf(found);
        includedFiles = List.copyOf(outcome.includedFiles());
        printed = outcome.printed();
        findings = outcome.findings();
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

    /** Returns how many findings the {@linkplain Options.Builder#baseline baseline} has left out of {@link #diagnostics}. */
    public int knownFindings() {
        return findings.known();
    }

    /**
     * Returns a finding of {@code unchecked} or {@code incomplete} for each place that the checks left out, whatever the
     * levels and the baseline say. It is empty without {@link Options.Builder#listUnchecked}.
     */
    public List<Diagnostic> unchecked() {
        return findings.unchecked().stream().map(Result::diagnostic).toList();
    }

    /**
     * Returns the files that {@code .include} and {@code .incbin} read, and the kpacks that a split library led to. Each
     * comes once, as the search found it.
     */
    public List<String> includedFiles() {
        return includedFiles;
    }

    /** Returns the lines that {@code .print} directives wrote. */
    public String printed() {
        return printed;
    }

    List<Fingerprint> fingerprints() {
        return findings.fingerprints();
    }

    private byte[] requireOutput() {
        if (output != null) {
            return output;
        }
        throw noOutput();
    }

    IllegalStateException noOutput() {
        return new IllegalStateException("there is no output: "
                + diagnostics.stream().filter(Diagnostic::isError).findFirst().orElseThrow());
    }

    private static Diagnostic diagnostic(PlacedMessage message) {
        Optional<CodeLocation> owner =
                Optional.ofNullable(message.code()).filter(code -> code.kind() != CodeLocation.Kind.NEITHER);
        return new Diagnostic(
                Diagnostic.Severity.valueOf(message.severity().name()),
                place(message.location()),
                message.text(),
                Optional.ofNullable(message.check()).map(Check::id),
                Optional.of(message.rule()).filter(rule -> !rule.isEmpty()),
                owner.filter(code -> code.kind() == CodeLocation.Kind.KERNEL).map(CodeLocation::name),
                owner.filter(code -> code.kind() == CodeLocation.Kind.FUNCTION).map(CodeLocation::name),
                owner.map(CodeLocation::instruction).stream()
                        .mapToInt(CodeLocation.Instruction::offset)
                        .findFirst(),
                message.notes().stream()
                        .map(note -> new Diagnostic.Note(place(note.location()), note.text()))
                        .toList(),
                Optional.ofNullable(message.location())
                        .filter(at -> !at.isWholeFile())
                        .map(Result::range),
                message.edits().stream()
                        .map(edit -> new Diagnostic.Fix(range(edit.range()), edit.replacement()))
                        .toList());
    }

    private static Optional<Place> place(@Nullable Location location) {
        return Optional.ofNullable(location)
                .map(at -> at.isWholeFile()
                        ? new Place.WholeFile(at.file())
                        : new Place.InSource(at.file(), at.line(), at.column(), at.lineText()));
    }

    private static TextRange range(Location at) {
        return new TextRange(at.file(), at.line(), at.column(), at.endColumn());
    }
}
