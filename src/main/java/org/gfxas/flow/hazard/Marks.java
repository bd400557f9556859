package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.HazardCondition;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.decode.Access;

/**
 * The scalar registers that the marks of hazards.tbl remember, at one place in a block. On gfx1200 a write of an SGPR is
 * a producer only if the vector ALU has read that pair, however long ago; a set is cheaper for this than a {@link Producer}
 * for each register.
 */
final class Marks {
    private final ActiveRows active;

    /** Never changed, since a {@link HazardState} may hold it. */
    private List<ScalarSet> sets;

    Marks(ActiveRows active) {
        this.active = active;
        sets = none(active);
    }

    static List<ScalarSet> none(ActiveRows active) {
        return Collections.nCopies(Long.bitCount(active.marks), ScalarSet.NONE);
    }

    void load(List<ScalarSet> saved) {
        sets = saved;
    }

    List<ScalarSet> save() {
        return sets;
    }

    /** The rows that go on from a mark which has any of these registers. */
    long unlocked(int access) {
        long rows = 0;
        for (long rest = active.marks; rest != 0; rest &= rest - 1) {
            boolean marked = Access.isDisplaced(access) || countIn(sets.get(index(rest)), access) > 0;
            rows |= marked ? active.after(active.lowest(rest)) : 0;
        }
        return rows;
    }

    void add(long marks, int access) {
        for (long rest = marks & active.marks; rest != 0; rest &= rest - 1) {
            ScalarSet known = sets.get(index(rest));
            if (countIn(known, access) < Access.count(access)) {
                set(rest, known.with(covered(active.lowest(rest), access)));
            }
        }
    }

    void remove(long marks, int access) {
        for (long rest = marks & active.marks; rest != 0; rest &= rest - 1) {
            ScalarSet known = sets.get(index(rest));
            if (countIn(known, access) > 0 && !Access.isDisplaced(access)) {
                set(rest, known.without(covered(active.lowest(rest), access)));
            }
        }
    }

    void clear(long marks) {
        for (long rest = marks & active.marks; rest != 0; rest &= rest - 1) {
            ScalarSet known = sets.get(index(rest));
            if (!known.isEmpty()) {
                set(rest, ScalarSet.NONE);
            }
        }
    }

    private static ScalarSet covered(HazardRow mark, int access) {
        int odd = mark.has(HazardCondition.PAIRS) ? 1 : 0;
        int last = Access.first(access) + Access.count(access) - 1;
        return ScalarSet.range(Access.first(access) & ~odd, (last | odd) + 1);
    }

    private static int countIn(ScalarSet set, int access) {
        int count = 0;
        for (int i = 0; i < Access.count(access); i++) {
            count += set.contains(Access.first(access) + i) ? 1 : 0;
        }
        return count;
    }

    /** The place of the first of these marks. */
    private int index(long marks) {
        return Long.bitCount(active.marks & Long.lowestOneBit(marks) - 1);
    }

    private void set(long marks, ScalarSet registers) {
        sets = new ArrayList<>(sets);
        sets.set(index(marks), registers);
    }
}
