package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.timing.Queue;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Waits;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** The claims and counters while one block runs. It knows how operations retire, and nothing of instructions. */
final class Scoreboard {
    private static final Counter[] COUNTERS = Counter.values();
    private static final int QUEUES = Queue.values().length;

    /** By counter, the value that it cannot pass. */
    private final int[] limits = new int[COUNTERS.length];

    private final boolean trustsStall;

    /** By counter and queue, the operations issued since the block began. */
    private final int[] issued = new int[COUNTERS.length * QUEUES];

    /** By register, how many claims cover it. Most operands are cleared by a look at this. */
    private final int[] claimed = new int[Access.REGISTERS];

    private final List<PendingAccess> claims = new ArrayList<>();
    private int sizeToPurgeAt;

    /** The list that was loaded, until a claim or a count changes. The functions of one call all start with the same. */
    private @Nullable List<PendingAccess> unchanged;
    /** What {@link #save} has made of that list. */
    private @Nullable List<PendingAccess> savedUnchanged;

    /** Takes whether a full counter is trusted to stall the next operation, so that one with that many after it has finished. */
    Scoreboard(Waits waits, boolean trustsStall) {
        this.trustsStall = trustsStall;
        for (Counter counter : COUNTERS) {
            limits[counter.ordinal()] = waits.limit(counter);
        }
    }

    @SuppressWarnings("ReferenceEquality") // It only saves work.
    void load(List<PendingAccess> unfinished) {
        if (unfinished == unchanged) {
            return;
        }
        unchanged = unfinished;
        savedUnchanged = null;
        markAll(-1);
        claims.clear();
        claims.addAll(unfinished);
        markAll(1);
        Arrays.fill(issued, 0);
        sizeToPurgeAt = 2 * claims.size() + Long.SIZE;
    }

    /** The claims as the next block takes them: the very list that was loaded, if they are the same. */
    List<PendingAccess> save() {
        if (unchanged == null) {
            return unfinished();
        } else if (savedUnchanged == null) {
            List<PendingAccess> saved = unfinished();
            savedUnchanged = PendingAccess.areSame(saved, unchanged) ? unchanged : saved;
        }
        return savedUnchanged;
    }

    private List<PendingAccess> unfinished() {
        claims.sort(null);
        List<PendingAccess> saved = new ArrayList<>(claims.size());
        for (int i = 0; i < claims.size(); i++) {
            PendingAccess claim = claims.get(i);
            if (!isFinished(claim)) {
                claim.with(-weakestWait(claim), claim.history(), claim.path()).addTo(saved, Precision.RANGES);
            }
        }
        return saved;
    }

    /** Some of them may have {@linkplain #isFinished finished}. */
    List<PendingAccess> claims() {
        return claims;
    }

    boolean isClaimed(int access) {
        return isAnyClaimed(Access.first(access), Access.first(access) + Access.count(access));
    }

    /** Of the registers from the first up to the end. */
    boolean isAnyClaimed(int first, int end) {
        for (int register = first; register < end; register++) {
            if (claimed[register] != 0) {
                return true;
            }
        }
        return false;
    }

    /** The highest value that a wait may name and still prove that the claim's operation has finished. */
    int weakestWait(PendingAccess claim) {
        return Math.min(younger(claim), limits[claim.counter().ordinal()] - 1);
    }

    /** Whether an operation of another queue is in flight on its counter. LLVM then trusts only a wait for 0. */
    boolean sharesCounter(PendingAccess claim) {
        for (int i = 0; i < claims.size(); i++) {
            if (claims.get(i).counter() == claim.counter() && claims.get(i).queue() != claim.queue()) {
                return true;
            }
        }
        return false;
    }

    boolean isFinished(PendingAccess claim) {
        return trustsStall && younger(claim) >= limits[claim.counter().ordinal()];
    }

    /** Notes a write of {@code exec} in the history of every claim. */
    void changeLanes(boolean flips) {
        for (int i = 0; i < claims.size(); i++) {
            PendingAccess claim = claims.get(i);
            int flipped = flips && !claim.has(PendingAccess.LANES_CHANGED) ? PendingAccess.LANES_FLIPPED : 0;
            setHistory(i, claim.history() & ~PendingAccess.LANES_FLIPPED | PendingAccess.LANES_CHANGED | flipped);
        }
    }

    boolean hasClaims() {
        return !claims.isEmpty();
    }

    /** The same for an {@code s_setvskip}. */
    void changeSkipping() {
        for (int i = 0; i < claims.size(); i++) {
            setHistory(i, claims.get(i).history() & ~PendingAccess.SAME_SKIPPING);
        }
    }

    private void setHistory(int index, int history) {
        PendingAccess claim = claims.get(index);
        claims.set(index, claim.with(claim.stamp(), history, claim.path()));
        unchanged = null;
    }

    /** Counts an operation. One that may be skipped proves nothing of those that were issued regardless. */
    void issue(Counter counter, Queue queue, boolean mayBeSkipped) {
        issued[slot(counter, queue)]++;
        unchanged = null;
        for (int i = 0; mayBeSkipped && i < claims.size(); i++) {
            PendingAccess claim = claims.get(i);
            if (claim.counter() == counter && claim.queue() == queue && !claim.has(PendingAccess.SAME_SKIPPING)) {
                claims.set(i, claim.with(claim.stamp() + 1, claim.history(), claim.path()));
            }
        }
    }

    /** Adds a claim of the operation that was issued last. */
    void claim(int instruction, int access, Counter counter, Queue queue, ScalarState path) {
        int stamp = issued[slot(counter, queue)];
        PendingAccess claim =
                new PendingAccess(instruction, access, counter, queue, stamp, PendingAccess.SAME_SKIPPING, path);
        claims.add(claim);
        mark(claim, 1);
        unchanged = null;
        if (claims.size() > sizeToPurgeAt) {
            purge();
            sizeToPurgeAt = 2 * claims.size() + Long.SIZE;
        }
    }

    /** Retires what a wait for a value proves finished. */
    void await(Counter counter, int value) {
        retire(counter, -1, value);
    }

    /** Retires one claim, and none of the others in its queue. */
    void retire(PendingAccess claim) {
        claims.remove(claim);
        unchanged = null;
        mark(claim, -1);
    }

    /** Retires a claim and those before it in its queue. */
    void retireUpTo(PendingAccess claim) {
        retire(claim.counter(), claim.queue().bit(), younger(claim));
    }

    /** Waits in some queues only, given as a bit for each. */
    void retire(Counter counter, int queues, int value) {
        int kept = 0;
        for (int i = 0; i < claims.size(); i++) {
            PendingAccess claim = claims.get(i);
            if (claim.counter() == counter && (queues & claim.queue().bit()) != 0 && younger(claim) >= value) {
                mark(claim, -1);
                unchanged = null;
            } else {
                claims.set(kept++, claim);
            }
        }
        truncate(kept);
    }

    private int younger(PendingAccess claim) {
        return claim.queue() == Queue.UNORDERED ? 0 : issued[slot(claim.counter(), claim.queue())] - claim.stamp();
    }

    /** Sorts the claims, and drops those that have finished or that a later one of the same kind outlasts. */
    private void purge() {
        List<PendingAccess> all = new ArrayList<>(claims);
        all.sort(null);
        markAll(-1);
        claims.clear();
        for (PendingAccess claim : all) {
            if (!isFinished(claim)) {
                claim.addTo(claims, Precision.RANGES);
            }
        }
        markAll(1);
    }

    private void markAll(int step) {
        for (int i = 0; i < claims.size(); i++) {
            mark(claims.get(i), step);
        }
    }

    private void truncate(int size) {
        for (int i = claims.size() - 1; i >= size; i--) {
            claims.remove(i);
        }
    }

    private void mark(PendingAccess claim, int step) {
        int first = Access.first(claim.access());
        for (int register = first + Access.count(claim.access()) - 1; register >= first; register--) {
            claimed[register] += step;
        }
    }

    private static int slot(Counter counter, Queue queue) {
        return counter.ordinal() * QUEUES + queue.ordinal();
    }
}
