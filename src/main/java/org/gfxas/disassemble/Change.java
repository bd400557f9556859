package org.gfxas.disassemble;

import java.util.List;
import org.gfxas.text.Printable;

/**
 * How one part of two images differs.
 *
 * @param codeObject which one of a container, or ""
 * @param kernel the kernel that the part belongs to, or ""
 * @param summary such as {@code the descriptor of kernel 'k'}
 * @param lines hunks as in a unified diff
 */
public record Change(String codeObject, String kernel, String summary, List<String> lines) {
    public static Change onlyIn(boolean first, String subject) {
        return saying(subject + " is only in the " + (first ? "first" : "second") + " file");
    }

    /** One whose summary tells it all. */
    public static Change saying(String summary) {
        return new Change("", "", summary, List.of());
    }

    public Change in(String other) {
        return new Change(other, kernel, summary, lines);
    }

    Change of(String other) {
        return new Change(codeObject, other, summary, lines);
    }

    public static String print(String first, String second, List<Change> changes) {
        StringBuilder text =
                new StringBuilder("--- " + Printable.whole(first) + "\n+++ " + Printable.whole(second) + "\n");
        for (Change change : changes) {
            String place = change.codeObject.isEmpty() ? "" : "(" + change.codeObject + ") ";
            text.append(Printable.whole(place + change.summary)).append(change.lines.isEmpty() ? "\n" : ":\n");
            for (String line : change.lines) {
                text.append(Printable.whole(line)).append('\n');
            }
        }
        return text.toString();
    }
}
