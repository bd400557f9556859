package org.gfxas.flow.wait;

import org.gfxas.isa.Counter;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/**
 * The hold that an unfinished operation has on some registers: it has yet to write them, or to read them.
 *
 * @param access the registers, as an {@link Access} that either writes or reads
 * @param stamp how many operations its queue had taken, counting from the start of the block at hand, when this was the
 *     latest; so at the start of a block, minus the number of later ones
 * @param history the bits below that hold on every path on which it is unfinished
 * @param conditions the same for scalar comparisons
 */
record Claim(int instruction, int access, Counter counter, Queue queue, int stamp, int history, Conditions conditions)
        implements Comparable<Claim> {
    /** It was issued before the call of the function at hand. */
    static final int OF_CALLER = 1;

    /** {@code exec} has been written since. */
    static final int LANES_CHANGED = 1 << 1;

    /** No {@code s_setvskip} has come since, so later operations are skipped only if it was. */
    static final int SAME_SKIPPING = 1 << 2;

    boolean has(int event) {
        return (history & event) != 0;
    }

    boolean isResult() {
        return Access.writes(access);
    }

    /** Whether the claim and a use, given as bits of {@link Use}, share a half of a register. */
    boolean overlaps(int other, int use) {
        return start(access, Access.use(access)) < end(other, use)
                && start(other, use) < end(access, Access.use(access));
    }

    /** Claims that compare as equal stand for the same hold, perhaps of other instructions on other paths. */
    @Override
    public int compareTo(Claim other) {
        int order = Integer.compare(access, other.access);
        order = order != 0 ? order : counter.compareTo(other.counter);
        return order != 0 ? order : queue.compareTo(other.queue);
    }

    /** The worse of two equal claims; this very object if the other adds nothing. */
    Claim join(Claim other) {
        Claim later = other.stamp > stamp ? other : this;
        return later.with(later.stamp, history & other.history, conditions.inCommonWith(other.conditions));
    }

    /** This very object if nothing differs. */
    @SuppressWarnings("ReferenceEquality") // Conditions that have not changed are the same object.
    Claim with(int newStamp, int newHistory, Conditions newConditions) {
        return newStamp == stamp && newHistory == history && newConditions == conditions
                ? this
                : new Claim(instruction, access, counter, queue, newStamp, newHistory, newConditions);
    }

    // In halves of registers. A half of a wider operand is half of its registers.

    private static int start(int access, int use) {
        return 2 * Access.first(access) + ((use & (Use.READ_LOW | Use.WRITE_LOW)) != 0 ? 0 : Access.count(access));
    }

    private static int end(int access, int use) {
        int count = Access.sureCount(access);
        return 2 * Access.first(access) + ((use & (Use.READ_HIGH | Use.WRITE_HIGH)) != 0 ? 2 * count : count);
    }
}
