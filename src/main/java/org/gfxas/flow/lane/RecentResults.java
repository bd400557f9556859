package org.gfxas.flow.lane;

import org.gfxas.isa.Operator;
import org.jspecify.annotations.Nullable;

/**
 * A cache of operations that took a look at each lane. An unrolled epilogue computes the same few addresses for each of its rows,
 * with other instructions and in other registers. A new result takes the place of any that has its slot.
 */
final class RecentResults {
    private static final int SLOT_BITS = 8;

    private record Entry(Operator operator, LaneValue x, LaneValue y, LaneValue z, LaneValue result) {}

    private final @Nullable Entry[] slots = new Entry[1 << SLOT_BITS];

    @Nullable
    LaneValue find(Operator operator, LaneValue x, LaneValue y, LaneValue z) {
        Entry entry = slots[slotOf(operator, x, y)];
        return entry != null
                        && entry.operator == operator
                        && entry.x.equals(x)
                        && entry.y.equals(y)
                        && entry.z.equals(z)
                ? entry.result
                : null;
    }

    void add(Operator operator, LaneValue x, LaneValue y, LaneValue z, LaneValue result) {
        slots[slotOf(operator, x, y)] = new Entry(operator, x, y, z, result);
    }

    private static int slotOf(Operator operator, LaneValue x, LaneValue y) {
        long hash = LaneArithmetic.mix(LaneArithmetic.mix(operator.ordinal(), x.hashCode()), y.hashCode());
        return (int) (hash >>> Long.SIZE - SLOT_BITS);
    }
}
