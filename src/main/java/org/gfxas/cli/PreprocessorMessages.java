package org.gfxas.cli;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.Diagnostic;
import org.gfxas.Place;
import org.gfxas.text.Printable;

/** Turns what GCC's or clang's preprocessor prints into diagnostics, so that they take gfxas's colours or JSON. */
final class PreprocessorMessages {
    /** Both may show the source on the next line, after its number and a bar. */
    private static final Pattern MESSAGE = Pattern.compile(
            "^(.+?)(?::([1-9]\\d{0,8})(?::([1-9]\\d{0,8}))?)?: (?:fatal )?(error|warning): (.*)(?:\\n +\\d+ \\| (.*))?",
            Pattern.MULTILINE | Pattern.UNIX_LINES);

    private PreprocessorMessages() {}

    static void tell(String printed, boolean succeeded, String source, Report report) {
        boolean anyError = false;
        for (Matcher found = MESSAGE.matcher(printed); found.find(); ) {
            boolean isError = found.group(4).equals("error");
            Place place = found.group(2) == null
                    ? new Place.WholeFile(source)
                    : new Place.InSource(
                            found.group(1),
                            Integer.parseInt(found.group(2)),
                            found.group(3) == null ? 1 : Integer.parseInt(found.group(3)),
                            found.group(6) == null ? "" : found.group(6));
            boolean mayBeComment =
                    isError && found.group(6) != null && found.group(6).startsWith("# ");
            report.add(diagnostic(
                    isError,
                    place,
                    found.group(5) + (mayBeComment ? "; if this line is a comment, begin it with //" : "")));
            anyError |= isError;
        }
        if (!succeeded && !anyError) {
            report.add(diagnostic(true, new Place.WholeFile(source), "the C preprocessor failed: " + printed.strip()));
        }
    }

    private static Diagnostic diagnostic(boolean isError, Place place, String text) {
        return new Diagnostic(
                isError ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING,
                Optional.of(place),
                Printable.whole(text),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                List.of());
    }
}
