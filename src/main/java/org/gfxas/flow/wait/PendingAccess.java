package org.gfxas.flow.wait;

import java.util.List;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.timing.Queue;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/**
 * The claim of an unfinished operation on some registers: it has yet to write them, or to read them.
 *
 * @param access the registers, as an {@link Access} that either writes or reads
 * @param stamp its place in its queue, where the first operation of the block at hand is 1. A claim that enters a block
 *     with two later operations behind it has -2.
 * @param history the bits below that hold on every path on which it is unfinished
 * @param path what is known of the scalar registers on those paths
 */
record PendingAccess(
        int instruction, int access, Counter counter, Queue queue, int stamp, int history, ScalarState path)
        implements Comparable<PendingAccess> {
    /** {@code exec} has been written since. */
    static final int LANES_CHANGED = 1;

    /** No {@code s_setvskip} has come since, so later operations are skipped only if it was. */
    static final int SAME_SKIPPING = 1 << 1;

    /** The one write of {@code exec} since has turned to the lanes that were off, as an "else" does. */
    static final int LANES_FLIPPED = 1 << 2;

    /** Whether two lists hold the very same claims. */
    @SuppressWarnings("ReferenceEquality") // A claim that has not changed is the same object.
    static boolean areSame(List<PendingAccess> some, List<PendingAccess> others) {
        int count = some.size();
        boolean same = count == others.size();
        for (int i = 0; same && i < count; i++) {
            same = some.get(i) == others.get(i);
        }
        return same;
    }

    boolean has(int event) {
        return (history & event) != 0;
    }

    boolean isOfThisBlock() {
        return stamp > 0;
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
    public int compareTo(PendingAccess other) {
        int order = Integer.compare(access, other.access);
        order = order != 0 ? order : counter.compareTo(other.counter);
        return order != 0 ? order : queue.compareTo(other.queue);
    }

    /**
     * Puts it at the end of a sorted list, which stays as it is if the claim adds nothing. Of equal claims the latest keeps
     * its own path, and all others become one. A loop that skips eight loads if its count is 1 also skips the wait
     * that relies on them, and one claim for both paths would forget that.
     */
    void addTo(List<PendingAccess> sorted, Precision precision) {
        int first = sorted.size();
        for (; first > 0 && sorted.get(first - 1).compareTo(this) == 0; first--) {
            if (sorted.get(first - 1).covers(this)) {
                return;
            }
        }
        if (first == sorted.size()) {
            sorted.add(this);
            return;
        }
        PendingAccess runnerUp = first + 1 < sorted.size() ? sorted.remove(first + 1) : null;
        PendingAccess latest = sorted.get(first);
        if (stamp == latest.stamp) {
            latest = latest.join(this, precision);
        } else {
            PendingAccess earlier = stamp > latest.stamp ? latest : this;
            latest = stamp > latest.stamp ? this : latest;
            runnerUp = runnerUp == null ? earlier : runnerUp.join(earlier, precision);
        }
        sorted.set(first, latest);
        if (runnerUp != null && !latest.covers(runnerUp)) {
            sorted.add(runnerUp);
        }
    }

    /** Whether an equal claim can conflict with nothing that this one does not. */
    private boolean covers(PendingAccess other) {
        return stamp >= other.stamp && (history & ~other.history) == 0 && path.includes(other.path);
    }

    private PendingAccess join(PendingAccess other, Precision precision) {
        PendingAccess later = other.stamp > stamp ? other : this;
        return later.with(later.stamp, history & other.history, path.join(other.path, precision));
    }

    /** This very object if nothing differs. */
    @SuppressWarnings("ReferenceEquality") // A state that has not changed is the same object.
    PendingAccess with(int newStamp, int newHistory, ScalarState newPath) {
        return newStamp == stamp && newHistory == history && newPath == path
                ? this
                : new PendingAccess(instruction, access, counter, queue, newStamp, newHistory, newPath);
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
