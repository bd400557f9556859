package org.gfxas.kernel;

import java.util.EnumSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the errors of a source have spoilt in its object. Such a source still gives an object, so that one bad line does
 * not hide the faults of every kernel, but the checks must not report what only follows from that line.
 *
 * <pre>
 * v_mov_b3 v1, 0     spoils bytes: it leaves a <em>hole</em>, and code that reaches it is not judged
 * .globl 5           spoils a declaration: no rule may complain that one is missing
 * .set N, )          spoils anything: each later label, as of a function or a descriptor, is a hole too
 * </pre>
 */
public final class Spoilage {
    private final Set<Spoilt> spoilt = EnumSet.noneOf(Spoilt.class);

    /** By {@link Origins#key}. */
    private final NavigableSet<Long> holes = new TreeSet<>();

    /** Whether the source had errors. Such an object is fit only for the checks. */
    public boolean exists() {
        return !spoilt.isEmpty() || !holes.isEmpty();
    }

    public boolean includes(Spoilt part) {
        return spoilt.contains(part) || spoilt.contains(Spoilt.ANYTHING);
    }

    /** Whether a hole lies at or after one offset, and before another. */
    public boolean hasHole(int section, long from, long to) {
        Long next = holes.ceiling(Origins.key(section, from));
        return next != null && next < Origins.key(section, to);
    }

    public void add(Spoilt part) {
        spoilt.add(part);
    }

    public void addHole(int section, long offset) {
        holes.add(Origins.key(section, offset));
    }
}
