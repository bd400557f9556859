package org.gfxas.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text after a CHECK prefix, with its regular expressions and variables.
 *
 * @param margin a regular expression for the rest of the line on each side, or null if the rest may be anything
 */
record CheckPattern(String text, boolean literal, String margin, int line) {
    private static final Pattern HOLE =
            Pattern.compile("\\{\\{(.*?)}}(?!})|\\[\\[(?!\\[)(.*?)]](?!])|\\{\\{|\\[\\[(?!\\[)");
    private static final Pattern LINE = Pattern.compile("#? ?@LINE ?(?:([-+]) ?(\\d+))?");
    private static final Pattern POSIX_CLASS = Pattern.compile("\\[:(\\w+):]");

    record Span(int start, int end) {}

    /** The first match inside a span, or null. A match sets the variables that the pattern defines. */
    Span find(String input, Span within, Map<String, String> variables) {
        if (margin == null && (literal || !text.contains("{{") && !text.contains("[["))) {
            int at = input.indexOf(text, within.start);
            return at >= 0 && at + text.length() <= within.end ? new Span(at, at + text.length()) : null;
        }
        List<String> defined = new ArrayList<>();
        String body = literal ? Pattern.quote(text) : regex(variables, defined);
        Matcher matcher = Pattern.compile(
                        margin == null ? body : "^" + margin + body + margin + "$",
                        Pattern.MULTILINE | Pattern.UNIX_LINES)
                .matcher(input)
                .region(within.start, within.end);
        if (!matcher.find()) {
            return null;
        }
        for (int i = 0; i < defined.size(); i++) {
            variables.put(defined.get(i), matcher.group("v" + i));
        }
        return new Span(matcher.start(), matcher.end());
    }

    private String regex(Map<String, String> variables, List<String> defined) {
        StringBuilder regex = new StringBuilder();
        Matcher hole = HOLE.matcher(text);
        int at = 0;
        while (hole.find()) {
            regex.append(Pattern.quote(text.substring(at, hole.start())));
            at = hole.end();
            if (hole.group(1) != null) {
                regex.append("(?:").append(fromPosix(hole.group(1))).append(')');
            } else if (hole.group(2) != null) {
                String inside = hole.group(2);
                // In "v[[[N]]]" the last bracket is text.
                while (!inside.contains(":") && inside.endsWith("]")) {
                    inside = inside.substring(0, inside.length() - 1);
                    at--;
                }
                regex.append(variable(inside, variables, defined));
            } else {
                throw new IllegalArgumentException("line " + line + ": '" + hole.group() + "' is not closed");
            }
        }
        return regex.append(Pattern.quote(text.substring(at))).toString();
    }

    private String variable(String inside, Map<String, String> variables, List<String> defined) {
        Matcher relative = LINE.matcher(inside);
        if (relative.matches()) {
            return String.valueOf(
                    line + (relative.group(1) == null ? 0 : Integer.parseInt(relative.group(1) + relative.group(2))));
        }
        String[] parts = inside.split(":", 2);
        if (parts.length == 2 && parts[0].matches("\\w+")) {
            defined.add(parts[0]);
            return "(?<v" + (defined.size() - 1) + ">" + fromPosix(parts[1]) + ")";
        }
        if (defined.contains(inside)) {
            return "\\k<v" + defined.lastIndexOf(inside) + ">";
        }
        if (!variables.containsKey(inside)) {
            throw new IllegalArgumentException("line " + line + ": [[" + inside + "]] is not defined");
        }
        return Pattern.quote(variables.get(inside));
    }

    /** FileCheck reads POSIX expressions, in which Java's escapes would mean something else. */
    private String fromPosix(String regex) {
        if (regex.replace("\\\\", "").matches(".*(\\\\[a-zA-Z]|\\(\\?).*")) {
            throw new IllegalArgumentException("line " + line + ": not a POSIX regular expression: " + regex);
        }
        return POSIX_CLASS.matcher(regex).replaceAll(name -> {
            String word = name.group(1);
            return "\\\\p{"
                    + (word.equals("xdigit") ? "XDigit" : Character.toUpperCase(word.charAt(0)) + word.substring(1))
                    + "}";
        });
    }
}
