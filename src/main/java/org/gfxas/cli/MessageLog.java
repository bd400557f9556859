package org.gfxas.cli;

import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.Diagnostic;
import org.gfxas.TextRange;
import org.jspecify.annotations.Nullable;

/**
 * What a command keeps of the reports of all its jobs, which come one at a time and in their order. It renders the
 * formats that programs read.
 */
final class MessageLog {
    /** Several inputs may include one faulty file, which must not get a line twice. */
    private final Set<List<Object>> insertions = new HashSet<>();

    private @Nullable SarifLog sarif;
    private int failedJobs;

    /**
     * Returns what to print at once.
     *
     * @param container the file that holds the code object that they are about, or null
     */
    String add(List<Diagnostic> diagnostics, @Nullable String container, MessageFormat format) {
        StringBuilder lines = new StringBuilder();
        for (Diagnostic told : diagnostics) {
            Diagnostic diagnostic = told.with(
                    told.notes(), told.fixes().stream().filter(this::isNew).toList());
            if (format == MessageFormat.SARIF) {
                sarif().add(diagnostic, container);
            } else {
                lines.append(JsonMessages.line(diagnostic));
            }
        }
        return lines.toString();
    }

    /** For a job with an error that is no finding, so that the checks saw only a part of its input, or none. */
    void countFailedJob() {
        failedJobs++;
    }

    int failedJobs() {
        return failedJobs;
    }

    SarifLog sarif() {
        sarif = sarif != null ? sarif : new SarifLog();
        return sarif;
    }

    private boolean isNew(Diagnostic.Fix fix) {
        TextRange range = fix.range();
        Object file = new File(range.file()).toURI().normalize();
        return range.column() != range.endColumn()
                || insertions.add(List.of(file, range.line(), range.column(), fix.replacement()));
    }
}
