package org.gfxas.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.timing.Remedy;

/** What repair has inserted and why, for those who ask. It knows instructions by ordinals, since a position does not outlast its assembly. */
final class Insertions {
    private final boolean isWanted;
    private final List<Insertion> all = new ArrayList<>();

    /** Words about the source's instruction with this ordinal. */
    record Reason(int ordinal, Text text) {}

    /** The lines are spelled at the end, since a jump may yet get other registers or another target. */
    private record Insertion(int ordinal, boolean isAfter, List<PlannedLine> lines, Text reason, List<Reason> notes) {}

    Insertions(boolean isWanted) {
        this.isWanted = isWanted;
    }

    /** If not, nobody need put a reason into words. */
    boolean isWanted() {
        return isWanted;
    }

    /** For lines that stand before the instruction with this ordinal, or after it. */
    void add(int ordinal, boolean isAfter, List<PlannedLine> lines, Text reason, List<Reason> notes) {
        if (isWanted) {
            all.add(new Insertion(ordinal, isAfter, lines, reason, notes));
        }
    }

    /** Reports a remark for each, in the order of the source. Takes the positions of the last assembly, by ordinal. */
    void report(int[] positions, Reporter reporter) {
        if (all.isEmpty()) {
            return;
        }
        all.sort(Comparator.comparingInt(Insertion::ordinal).thenComparing(Insertion::isAfter));
        for (Insertion insertion : all) {
            List<String> lines = new ArrayList<>();
            for (PlannedLine line : insertion.lines) {
                if (line.kind() == PlannedLine.Kind.INSTRUCTION) {
                    lines.add(line.text());
                }
            }
            String place = insertion.isAfter ? " after this line: " : " before this line: ";
            Message remark = Message.remark(
                    positions[insertion.ordinal],
                    Text.of("repair puts ", Remedy.describe(lines), place, insertion.reason));
            for (Reason note : insertion.notes) {
                remark = remark.withNote(new Message.Note(positions[note.ordinal], null, note.text));
            }
            reporter.report(remark);
        }
    }
}
