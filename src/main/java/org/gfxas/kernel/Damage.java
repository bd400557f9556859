package org.gfxas.kernel;

import java.util.EnumSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the errors of a source have damaged in its object. Such a source still gives an object, so that one bad line does
 * not hide the faults of every kernel, but the checks must not report what only follows from that line.
 *
 * <pre>
 * v_mov_b3 v1, 0     damages bytes: it leaves a <em>hole</em>, and code that reaches it is not judged
 * .globl 5           damages a declaration: no rule may complain that one is missing
 * .set N, )          damages anything: each later label, as of a function or a descriptor, is a hole too
 * </pre>
 */
public final class Damage {
    /** What may be missing from an object, or wrong, because a line of its source failed. */
    public enum Kind {
        /** The bytes of an instruction or of data, which also shifts what follows them. */
        BYTES,
        /** A symbol or its attributes, a descriptor, metadata or the target. No code changes. */
        DECLARATION,
        /** A value, a label, a section or a choice of lines, so that later lines may be wrong without failing. */
        ANYTHING
    }

    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);

    /** By {@link OffsetKey}. */
    private final NavigableSet<Long> holes = new TreeSet<>();

    /** Whether the source had errors. Such an object is fit only for the checks. */
    public boolean exists() {
        return !kinds.isEmpty() || !holes.isEmpty();
    }

    public boolean includes(Kind kind) {
        return kinds.contains(kind) || kinds.contains(Kind.ANYTHING);
    }

    /** Whether a hole lies at or after one offset, and before another. */
    public boolean hasHole(int section, long from, long to) {
        Long next = holes.ceiling(OffsetKey.of(section, from));
        return next != null && next < OffsetKey.of(section, to);
    }

    public void add(Kind kind) {
        kinds.add(kind);
    }

    public void addHole(int section, long offset) {
        holes.add(OffsetKey.of(section, offset));
    }
}
