package org.gfxas.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a RUN line into words and operators. */
final class ShellWords {
    private static final String PIECE = "'([^']*)'|\"((?:[^\"\\\\]|\\\\.)*+)\"|\\\\(.)|([^\\s'\"\\\\|&;<>]+)";
    private static final Pattern PIECES = Pattern.compile(PIECE);
    private static final Pattern NEXT =
            Pattern.compile("\\s*(?:(2>&1|2>|>>|&&|\\|\\||[|;<>])|((?:" + PIECE + ")+))\\s*");

    record Word(String text, boolean operator) {
        boolean is(String... operators) {
            return operator && List.of(operators).contains(text);
        }
    }

    private ShellWords() {}

    static List<Word> split(String line) {
        List<Word> words = new ArrayList<>();
        Matcher next = NEXT.matcher(line);
        for (int at = 0; at < line.length(); at = next.end()) {
            if (!next.region(at, line.length()).lookingAt()) {
                throw new IllegalArgumentException("cannot read the RUN line from: " + line.substring(at));
            }
            words.add(next.group(1) != null ? new Word(next.group(1), true) : new Word(unquote(next.group(2)), false));
        }
        return words;
    }

    private static String unquote(String word) {
        StringBuilder text = new StringBuilder();
        Matcher piece = PIECES.matcher(word);
        while (piece.find()) {
            if (piece.group(2) != null) {
                text.append(piece.group(2).replaceAll("\\\\([\"\\\\])", "$1"));
            } else {
                text.append(piece.group(piece.group(1) != null ? 1 : piece.group(3) != null ? 3 : 4));
            }
        }
        return text.toString();
    }
}
