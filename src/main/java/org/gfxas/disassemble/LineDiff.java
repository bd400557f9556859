package org.gfxas.disassemble;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compares two disassemblies of one topic. A label is named by its address, so {@code .L1708} in one may be {@code .L170c}
 * in the other. A first comparison, blind to those names, finds which labels correspond. The second uses the new names on
 * both sides, and so still shows a branch that goes elsewhere.
 */
final class LineDiff {
    private static final Pattern LABEL = Pattern.compile("\\.L(?:pc)?[0-9a-f_.]+\\b");
    private static final int CONTEXT = 2;
    private static final int FILE_HEADERS = 2;

    /** Time and memory grow with the square of this. */
    private static final int MOST_EDITS = 3000;

    private LineDiff() {}

    static List<String> hunks(List<String> before, List<String> after) {
        try {
            List<String> renamed = before.equals(after) ? before : withLabelsOf(after, before);
            Patch<String> patch = DiffUtils.diff(renamed, after, new Bound());
            List<String> lines = UnifiedDiffUtils.generateUnifiedDiff("", "", renamed, patch, CONTEXT);
            return lines.subList(Math.min(FILE_HEADERS, lines.size()), lines.size());
        } catch (TooManyEdits e) {
            return List.of("@@ more than " + MOST_EDITS + " of its " + before.size() + " and " + after.size()
                    + " lines differ @@");
        }
    }

    private static List<String> withLabelsOf(List<String> after, List<String> before) {
        Map<String, String> newNames = new HashMap<>();
        Map<String, String> mentioned = new HashMap<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        blind(before), blind(after), new MyersDiff<>(), new Bound(), true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                String line = before.get(delta.getSource().getPosition() + i);
                Matcher old = LABEL.matcher(line);
                Matcher fresh = LABEL.matcher(after.get(delta.getTarget().getPosition() + i));
                while (old.find() && fresh.find()) {
                    (line.endsWith(":") ? newNames : mentioned).putIfAbsent(old.group(), fresh.group());
                }
            }
        }
        // A label of another topic can be known only by where it is mentioned.
        before.forEach(line -> mentioned.remove(line.endsWith(":") ? line.substring(0, line.length() - 1) : ""));
        newNames.putAll(mentioned);
        return before.stream()
                .map(line ->
                        LABEL.matcher(line).replaceAll(label -> newNames.getOrDefault(label.group(), label.group())))
                .toList();
    }

    private static List<String> blind(List<String> lines) {
        return lines.stream().map(line -> LABEL.matcher(line).replaceAll(".L")).toList();
    }

    private static final class TooManyEdits extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class Bound implements DiffAlgorithmListener {
        @Override
        public void diffStart() {}

        @Override
        public void diffStep(int edits, int most) {
            if (edits > MOST_EDITS) {
                throw new TooManyEdits();
            }
        }

        @Override
        public void diffEnd() {}
    }
}
