package org.gfxas.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Holds a listing, and the lines that gfxas refuses, against what llvm-mc prints for the same command. The test's own
 * {@code CHECK} lines hold gfxas, so together they show that what the test expects is what LLVM does.
 *
 * <p>A refusal may be gfxas's alone if it names a check, such as {@code [value-range]}, or if the line says so:
 *
 * <pre>
 * s_mov_b32 scc, 0  // LLVM takes this, and writes another register
 * </pre>
 */
final class LineReplay {
    private static final String DEPARTURE = "// LLVM takes this";
    private static final Pattern ENCODING = Pattern.compile("(?m)^\\s*(.*?)\\s*; encoding: (\\[.*])$");
    private static final Pattern ERROR = Pattern.compile("(?m)^(\\S+:\\d+):\\d+: error: (.*)\n?(.*)");
    private static final Pattern CHECK_NAME = Pattern.compile(".* \\[[a-z-]+]");

    private int encodings;
    private int refusals;
    private int departures;

    static boolean refusesALine(String messages) {
        return ERROR.matcher(messages).find();
    }

    /** Returns the first difference, if any: after a line that only one tool takes, the rest are out of step. */
    List<String> compareListings(String theirs, String ours) {
        List<MatchResult> expected = ENCODING.matcher(theirs).results().toList();
        List<MatchResult> actual = ENCODING.matcher(ours).results().toList();
        for (int i = 0; i < Math.max(expected.size(), actual.size()); i++) {
            if (i >= expected.size()
                    || i >= actual.size()
                    || !expected.get(i).group(2).equals(actual.get(i).group(2))) {
                return List.of("  LLVM:  " + describe(expected, i) + "\n  gfxas: " + describe(actual, i));
            }
            encodings++;
        }
        return List.of();
    }

    /** Takes the messages of both tools, and returns a difference for each line. */
    List<String> compareRefusals(String theirs, String ours) {
        Set<String> refused =
                ERROR.matcher(theirs).results().map(error -> error.group(1)).collect(Collectors.toSet());
        List<String> differences = new ArrayList<>();
        for (MatchResult error : ERROR.matcher(ours).results().toList()) {
            boolean agreed = refused.contains(error.group(1));
            boolean marked = error.group(3).contains(DEPARTURE);
            if (agreed && !marked) {
                refusals++;
            } else if (!agreed && (marked || CHECK_NAME.matcher(error.group(2)).matches())) {
                departures++;
            } else {
                differences.add("  LLVM " + (agreed ? "refuses" : "takes") + " " + error.group(1) + ": "
                        + error.group(3).strip());
            }
        }
        return differences;
    }

    String summary() {
        return encodings + " encodings and " + refusals + " refusals agree, " + departures + " depart on purpose";
    }

    private static String describe(List<MatchResult> listing, int index) {
        return index < listing.size()
                ? listing.get(index).group(1) + " " + listing.get(index).group(2)
                : "(the end)";
    }
}
