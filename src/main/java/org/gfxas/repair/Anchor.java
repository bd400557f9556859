package org.gfxas.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.kernel.OffsetKey;

/**
 * A place in a section of code, named by the statement that wrote the byte there. Unlike an offset in the section, that
 * stays the same when repair inserts lines and padding changes its size.
 *
 * @param offset the bytes from the statement's start, where the lines inserted before an instruction count as its start
 * @param starting the statements that start at the place, those that write nothing included
 */
record Anchor(Statement statement, long offset, List<Statement> starting) {
    /** The offset of a place that skips some of the inserted lines. */
    private static final long AMONG_INSERTED_LINES = Long.MIN_VALUE;

    /** @param index as that of a {@link Transcript.Directive}, and negative for anything else */
    record Statement(int ordinal, int index) {
        static final Statement SECTION_START = new Statement(0, -2);
        static final Statement SECTION_END = new Statement(0, -3);

        static Statement instruction(int ordinal) {
            return new Statement(ordinal, -1);
        }

        static Statement of(Transcript.Directive directive) {
            return new Statement(directive.ordinal(), directive.index());
        }
    }

    /** The offset may lie outside the section. */
    static Anchor of(Attempt attempt, int section, long offset) {
        long size = attempt.file().sections().get(section).size();
        if (offset < 0 || offset > size) {
            return offset < 0
                    ? new Anchor(Statement.SECTION_START, offset, List.of())
                    : new Anchor(Statement.SECTION_END, offset - size, List.of());
        }
        Transcript transcript = attempt.transcript();
        long place = OffsetKey.of(section, offset);
        Map.Entry<Long, List<Transcript.Directive>> directives =
                transcript.directives().floorEntry(place);
        long directiveStart = directives == null ? -1 : directives.getKey();
        List<Statement> starting = new ArrayList<>();
        if (directives != null && directiveStart == place) {
            directives.getValue().forEach(directive -> starting.add(Statement.of(directive)));
        }
        int entry = transcript.from(place + 1) - 1;
        if (offset == size) {
            return startOf(Statement.SECTION_END, starting);
        } else if (entry >= 0
                && OffsetKey.section(transcript.place(entry)) == section
                && (place < transcript.end(entry) || directiveStart < transcript.end(entry))) {
            return inGroup(transcript, entry, place - transcript.place(entry), starting);
        } else if (directives == null || OffsetKey.section(directiveStart) != section) {
            return new Anchor(Statement.SECTION_START, offset, starting);
        }
        Transcript.Directive last =
                directives.getValue().get(directives.getValue().size() - 1);
        return new Anchor(Statement.of(last), place - directiveStart, starting);
    }

    static Anchor of(Attempt attempt, long place) {
        return of(attempt, OffsetKey.section(place), OffsetKey.offset(place));
    }

    /**
     * Whether an anchor of a later attempt names the same place. A statement that wrote padding may write none later.
     *
     * @param mayLeadIntoPadding whether the reverse does no harm either, as for a branch, which runs through padding
     */
    boolean matches(Anchor later, boolean mayLeadIntoPadding) {
        return (statement.equals(later.statement) && offset == later.offset)
                || (offset == 0 && later.starting.contains(statement))
                || (mayLeadIntoPadding && later.offset == 0 && starting.contains(later.statement));
    }

    private static Anchor inGroup(Transcript transcript, int entry, long offset, List<Statement> starting) {
        Statement instruction = Statement.instruction(transcript.ordinal(entry));
        if (offset == 0 && transcript.startsGroup(entry)) {
            return startOf(instruction, starting);
        }
        boolean own = offset > 0 && !transcript.isInserted(entry);
        return new Anchor(instruction, own ? offset : AMONG_INSERTED_LINES, List.of());
    }

    private static Anchor startOf(Statement statement, List<Statement> starting) {
        starting.add(statement);
        return new Anchor(statement, 0, starting);
    }
}
