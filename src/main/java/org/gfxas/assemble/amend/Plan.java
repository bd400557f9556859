package org.gfxas.assemble.amend;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The lines that repair adds to a source. An instruction is known by its <em>ordinal</em>, the number of the source's
 * instructions that are read before it, which no insertion changes. The plan puts a <em>group</em> in its place:
 *
 * <pre>
 * loop:                      // the source's labels come before the group
 *   s_waitcnt vmcnt(0)
 *   s_nop 1
 *   v_mov_b32 v1, v2 ...     // the source's own instruction
 * </pre>
 *
 * No line is ever taken out, so repeated planning cannot go round in a circle.
 */
public final class Plan {
    private final boolean onAtStart;
    private @Nullable PlannedLine[] groups = new PlannedLine[0];
    private int size;
    private int instructions;

    /** Takes whether repair is on before the first {@code .gfxas_repair}. */
    public Plan(boolean onAtStart) {
        this.onAtStart = onAtStart;
    }

    boolean isOnAtStart() {
        return onAtStart;
    }

    /** How many lines it adds. */
    public int size() {
        return size;
    }

    /** Takes how many instructions the source has, once an assembly has shown that. */
    public void setInstructions(int count) {
        instructions = count;
    }

    /** How many lines an assembly is expected to write, the source's own included; 0 before the first. */
    public int expectedLines() {
        return instructions + size;
    }

    /** The first line of a group; null if the instruction stands alone. */
    public @Nullable PlannedLine first(int ordinal) {
        return ordinal < groups.length ? groups[ordinal] : null;
    }

    /** The line that stands for the source's instruction. */
    public PlannedLine own(int ordinal) {
        PlannedLine line = start(ordinal);
        while (line.kind() != PlannedLine.Kind.OWN) {
            line = Objects.requireNonNull(line.next);
        }
        return line;
    }

    /** The first line of a group, which is made if there is none. */
    public PlannedLine start(int ordinal) {
        if (ordinal >= groups.length) {
            groups = Arrays.copyOf(groups, Math.max(instructions, ordinal + 1));
        }
        PlannedLine first = groups[ordinal];
        if (first == null) {
            first = new PlannedLine(PlannedLine.Kind.OWN, "");
            groups[ordinal] = first;
        }
        return first;
    }

    /** Adds lines directly before one of a group's. */
    @SuppressWarnings("ReferenceEquality") // Equal lines are still different places.
    public void insertBefore(int ordinal, PlannedLine follower, List<PlannedLine> lines) {
        PlannedLine previous = start(ordinal);
        if (previous == follower) {
            groups[ordinal] = chain(lines, follower);
            return;
        }
        while (previous.next != follower) {
            previous = Objects.requireNonNull(previous.next);
        }
        insertAfter(previous, lines);
    }

    public void insertAfter(PlannedLine previous, List<PlannedLine> lines) {
        previous.next = chain(lines, previous.next);
    }

    private @Nullable PlannedLine chain(List<PlannedLine> lines, @Nullable PlannedLine rest) {
        PlannedLine first = rest;
        for (int i = lines.size() - 1; i >= 0; i--) {
            lines.get(i).next = first;
            first = lines.get(i);
        }
        size += lines.size();
        return first;
    }
}
