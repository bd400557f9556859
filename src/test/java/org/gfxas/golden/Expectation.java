package org.gfxas.golden;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One CHECK line. */
record Expectation(Kind kind, CheckPattern pattern, int line, String source) {
    enum Kind {
        PLAIN,
        NEXT,
        SAME,
        NOT,
        DAG,
        LABEL,
        EMPTY
    }

    /** Finds a directive. Its groups are the prefix, the kind, the count and the modifier. */
    static Pattern directive(List<String> prefixes) {
        return Pattern.compile("(?<![\\w-])(COM(?=:)|RUN(?=:)|" + String.join("|", prefixes)
                + ")(?:-(NEXT|SAME|NOT|DAG|LABEL|EMPTY)|-COUNT-(\\d+))?(\\{LITERAL})?:");
    }

    static List<Expectation> parse(String text, CheckOptions options) {
        Pattern directive = directive(options.prefixes());
        Set<String> unused = new HashSet<>(options.prefixes());
        List<Expectation> found = new ArrayList<>();
        String[] lines = options.canonical(text).split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            Matcher matcher = directive.matcher(lines[i]);
            if (matcher.find() && options.prefixes().contains(matcher.group(1))) {
                unused.remove(matcher.group(1));
                int count = matcher.group(3) == null ? 1 : Integer.parseInt(matcher.group(3));
                found.addAll(Collections.nCopies(count, of(matcher, lines[i], i + 1, options)));
            }
        }
        if (!unused.isEmpty()) {
            throw new IllegalArgumentException("no line has the prefix " + unused);
        }
        found.stream()
                .filter(e -> e.kind != Kind.NOT && e.kind != Kind.DAG)
                .limit(1)
                .forEach(first -> {
                    if (first.kind != Kind.PLAIN && first.kind != Kind.LABEL) {
                        throw new IllegalArgumentException("line " + first.line + " follows no match: " + first.source);
                    }
                });
        return found;
    }

    private static Expectation of(Matcher directive, String source, int line, CheckOptions options) {
        Kind kind = directive.group(2) == null ? Kind.PLAIN : Kind.valueOf(directive.group(2));
        boolean fullLine = options.has("match-full-lines") && kind != Kind.NOT;
        boolean exact = options.has("match-full-lines") && options.has("strict-whitespace");
        String text = source.substring(directive.end());
        text = exact ? text : text.strip();
        if (text.isEmpty() != (kind == Kind.EMPTY)) {
            throw new IllegalArgumentException("line " + line + ": -EMPTY, and nothing else, has no pattern");
        }
        String margin = !fullLine ? null : exact ? "" : " *";
        return new Expectation(
                kind, new CheckPattern(text, directive.group(4) != null, margin, line), line, source.strip());
    }
}
