package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lds.OpenAccess.Stage;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.Queue;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.flow.timing.WaitEffects;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.Traffic;

/** The open accesses while some waves run one block. It knows how waits and signals move them on, and nothing of races. */
final class AccessBoard implements WaitEffects.Target {
    /** With more, the older half loses its addresses, which keeps the time linear. */
    private static final int MOST_OPEN = 1024;

    private static final Counter[] COUNTERS = Counter.values();
    private static final int QUEUES = Queue.values().length;

    private final DecodedCode code;
    private final Accesses accesses;
    private final boolean trustsStall;
    private final Counter ofLds;

    /** Then no operation is sure to have been counted. */
    private final boolean maySkip;

    /** By counter and queue, the operations issued since the block began. */
    private final int[] issued = new int[COUNTERS.length * QUEUES];

    private final BitSet blurred = new BitSet();
    private List<OpenAccess> open = new ArrayList<>();
    private int running;
    private int ahead;
    private boolean skips;

    AccessBoard(TimingQuery query, Accesses accesses) {
        this.accesses = accesses;
        code = query.code();
        trustsStall = query.assumes(Assumption.FULL_COUNTER_STALLS);
        ofLds = code.set().waits().limit(Counter.DSCNT) > 0 ? Counter.DSCNT : Counter.LGKMCNT;
        maySkip = code.has(Operation.SET_SKIPPING) && !query.assumes(Assumption.SKIPPING_IS_LOCAL);
    }

    void load(RaceState state, int waves) {
        running = waves;
        ahead = state.ahead();
        skips = false;
        open = state.openApartFrom(waves);
        Arrays.fill(issued, 0);
    }

    List<OpenAccess> save() {
        for (int i = 0; i < open.size(); i++) {
            OpenAccess access = open.get(i);
            if (isInFlight(access)) {
                open.set(i, access.at(Stage.IN_FLIGHT, -weakestWait(access)));
            } else if (access.stage() == Stage.IN_FLIGHT && isOwn(access)) {
                open.set(i, access.at(Stage.FINISHED, 0));
            }
        }
        return OpenAccess.merged(open);
    }

    /** A caller may remove some. */
    List<OpenAccess> open() {
        return open;
    }

    /** As a {@link RaceState} has them. */
    int ahead() {
        return ahead;
    }

    /** Goes on as if the running waves had passed a barrier, after a wait for all on one counter. */
    void assumeBarrier(Counter awaited) {
        List<OpenAccess> left = new ArrayList<>();
        for (OpenAccess access : open) {
            if (isInFlight(access) && counterOf(access.footprint()) != awaited) {
                left.add(access);
            }
        }
        open.clear();
        open.addAll(left);
        ahead |= running;
    }

    /** Whether it has dropped the addresses of an instruction, to stay within its bound. */
    boolean hasBlurred(int instruction) {
        return blurred.get(instruction);
    }

    /** Whether an access of the running waves may not have finished. */
    boolean isInFlight(OpenAccess access) {
        return access.stage() == Stage.IN_FLIGHT && isOwn(access) && !(trustsStall && younger(access) >= limit(access));
    }

    /** The highest value that a wait may name, and still prove that an access of the running waves has finished. */
    int weakestWait(OpenAccess access) {
        return Math.min(younger(access), limit(access) - 1);
    }

    Counter counterOf(Footprint footprint) {
        return switch (footprint.traffic) {
            case LDS_DMA -> Counter.VMCNT;
            case ASYNC -> Counter.ASYNCCNT;
            case TENSOR -> Counter.TENSORCNT;
            default -> ofLds;
        };
    }

    /** Up to the end of the block. */
    void setSkipping(boolean maySkipVectors) {
        skips = maySkipVectors;
    }

    /** Counts an instruction, unless it may be skipped. Takes whether it reads LDS. */
    void issue(int instruction, boolean readsLds) {
        for (int rest = skips ? 0 : code.counters(instruction); rest != 0; rest &= rest - 1) {
            Counter counter = COUNTERS[Integer.numberOfTrailingZeros(rest)];
            issued[slot(counter, queue(counter, code.traffic(instruction), readsLds))]++;
        }
    }

    /** For the instruction that was issued last. */
    void add(LdsAccess access, ScalarState path) {
        int stamp = issued[slot(access.footprint())];
        open.add(new OpenAccess(access, running, Stage.IN_FLIGHT, stamp, null, null, path));
        if (open.size() > 2 * MOST_OPEN) {
            open = OpenAccess.merged(open);
            for (int i = 0; i < open.size() - MOST_OPEN; i++) {
                OpenAccess old = open.get(i);
                blurred.set(old.access().instruction());
                LdsAccess unknown = new LdsAccess(old.access().instruction(), accesses.blurred(old.footprint()), null);
                open.set(
                        i,
                        new OpenAccess(
                                unknown,
                                old.waves(),
                                old.stage(),
                                old.stamp(),
                                old.signal(),
                                old.missed(),
                                old.path()));
            }
            open = OpenAccess.merged(open);
        }
    }

    @Override
    public void await(Counter counter, int value) {
        for (int i = 0; i < open.size(); i++) {
            OpenAccess access = open.get(i);
            if (access.stage() == Stage.IN_FLIGHT
                    && isOwn(access)
                    && counterOf(access.footprint()) == counter
                    && younger(access) >= value) {
                open.set(i, access.at(Stage.FINISHED, 0));
            }
        }
    }

    /** The running waves tell the others that they have come to a barrier. */
    void signal(Block block, int instruction) {
        for (int i = 0; i < open.size(); i++) {
            OpenAccess access = open.get(i);
            if (isInFlight(access)) {
                open.set(
                        i,
                        access.with(new OpenAccess.Signal(block, instruction, weakestWait(access)), access.missed()));
            } else if (isOwn(access)) {
                open.set(i, access.at(Stage.HANDED_OVER, 0));
            }
        }
    }

    private boolean isOwn(OpenAccess access) {
        return (access.waves() & running) != 0;
    }

    private int limit(OpenAccess access) {
        return code.set().waits().limit(counterOf(access.footprint()));
    }

    private int younger(OpenAccess access) {
        int slot = slot(access.footprint());
        return slot % QUEUES == Queue.UNORDERED.ordinal() ? 0 : issued[slot] - access.stamp();
    }

    private Queue queue(Counter counter, Traffic traffic, boolean readsLds) {
        if (maySkip || (traffic == Traffic.FLAT && code.set().has(Property.FLAT_OVERTAKES))) {
            return Queue.UNORDERED;
        }
        return traffic == Traffic.ASYNC && readsLds ? Queue.ASYNC_STORE : Queue.of(counter, traffic);
    }

    private int slot(Footprint footprint) {
        Counter counter = counterOf(footprint);
        return slot(counter, queue(counter, footprint.traffic, footprint.onlyReads()));
    }

    private static int slot(Counter counter, Queue queue) {
        return counter.ordinal() * QUEUES + queue.ordinal();
    }
}
