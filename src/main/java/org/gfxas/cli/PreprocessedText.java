package org.gfxas.cli;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.Place;
import org.gfxas.text.LineMarker;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** What a C preprocessor has written. GCC's and clang's agree on nearly all assembly; this deals with the rest. */
final class PreprocessedText {
    private static final Pattern TARGET = Pattern.compile("[ \t]*(?i:\\.amdgcn_target)[ \t]*\"([^\"]+)\"");

    /** Directives that clang obeys and that some versions of GCC copy, after which they would pass for comments. */
    private static final Pattern UNKNOWN_DIRECTIVE = Pattern.compile("[ \t]*(%:|#[ \t]*(embed|elifn?def)\\b)");

    /** A string, or a backslash and the blank that GCC puts between it and the name that a macro expands to. */
    private static final Pattern STRING_OR_PARTED_NAME =
            Pattern.compile("(\"(?:[^\"\\\\]++|\\\\.)*+\")|(\\\\) (?=[A-Za-z_])");

    private final StringBuilder text = new StringBuilder();
    private final Set<String> headers = new LinkedHashSet<>();
    private final Set<String> targets = new LinkedHashSet<>();
    private Place.@Nullable InSource unknownDirective;

    PreprocessedText(byte[] output) {
        String file = "";
        int number = 0;
        for (String line : Utf8.decode(output).split("\n", -1)) {
            LineMarker marker = line.startsWith("#") ? LineMarker.at(Utf8.encode(line + "\n"), 0) : null;
            if (marker == null) {
                read(line, file, ++number);
            } else {
                file = marker.file();
                number = marker.line() - 1;
                if (marker.entersFile() && !file.startsWith("<")) {
                    headers.add(file);
                }
            }
            text.append(
                    line.contains("\\ ") ? STRING_OR_PARTED_NAME.matcher(line).replaceAll("$1$2") : line);
            text.append('\n');
        }
    }

    private void read(String line, String file, int number) {
        Matcher target = TARGET.matcher(line);
        if (target.lookingAt()) {
            targets.add(target.group(1));
        }
        if (unknownDirective == null && UNKNOWN_DIRECTIVE.matcher(line).lookingAt()) {
            unknownDirective = new Place.InSource(file, Math.max(1, number), 1, line);
        }
    }

    boolean isEmpty() {
        return text.toString().isBlank();
    }

    byte[] bytes() {
        return Utf8.encode(text.toString());
    }

    /** The files that were included. */
    Set<String> headers() {
        return headers;
    }

    /** The ids of its {@code .amdgcn_target} lines. */
    Set<String> targets() {
        return targets;
    }

    /** The first directive that is still there, if any is. */
    @Nullable
    Place unknownDirective() {
        return unknownDirective;
    }
}
