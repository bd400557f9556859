package org.gfxas.flow.lds;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Loops;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Formula.Output;
import org.jspecify.annotations.Nullable;

/** Holds an access against those that are open, and cures each race that it has with them. */
final class RaceFinder {
    private final TimingQuery query;
    private final AccessBoard board;
    private final OverlapFinder overlaps;
    private final Cures cures;
    private final boolean judgesWaves;
    private final boolean mayShareIds;
    private final boolean fearsUnknown;
    private final boolean wantsDisputed;
    private final BitSet collisions = new BitSet();

    // Of the access at hand.
    private int running;

    RaceFinder(Races.Subject subject, AccessBoard board, Cures cures) {
        this.board = board;
        this.cures = cures;
        query = subject.query();
        overlaps = subject.overlaps();
        judgesWaves = subject.judgesWaves();
        mayShareIds = subject.mayShareIds();
        fearsUnknown = !query.assumes(Assumption.UNKNOWN_ADDRESSES_DIFFER);
        wantsDisputed = query.filter().wants(Check.HAZARD_STRICT, "");
    }

    /** Before the waves issue it. The block is that of the code. */
    void examine(Block block, LdsAccess access, int waves) {
        if (board.open().isEmpty() && access.footprint().use != Output.WRITES) {
            return;
        }
        running = waves;
        // Where unknown addresses meet everything, only waits are of use: no barrier could part them all.
        boolean wantsBarriers = judgesWaves && !fearsUnknown && query.wantsAt(access.instruction(), Check.LDS_RACE);
        if (wantsBarriers) {
            findCollision(block, access);
        }
        List<OpenAccess> open = board.open();
        Footprint footprint = access.footprint();
        for (int i = 0; i < open.size(); i++) {
            OpenAccess earlier = open.get(i);
            Footprint other = earlier.footprint();
            boolean mayMeet = other.isNear(footprint) || (fearsUnknown && (other.gap != null || footprint.gap != null));
            if (!mayMeet || !other.conflictsWith(footprint) || isClosedByCure(earlier)) {
                continue;
            }
            boolean isAhead = (earlier.waves() & running) == 0 && (earlier.waves() & board.ahead()) != 0;
            boolean isJudged = earlier.missed() == null ? wantsBarriers && !isAhead : judgesWaves;
            Overlap overlap = isJudged ? betweenWaves(earlier, access) : null;
            if (overlap != null && earlier.missed() == null) {
                Race race = race(Race.Kind.NO_BARRIER, earlier, access, overlap, access.instruction());
                cures.addBarrier(block, race, likelySite(block, race), board.counterOf(other));
                board.assumeBarrier(board.counterOf(other));
                i = -1;
            } else if (overlap == null || !cureAtBarrier(earlier, access, overlap)) {
                examineOrder(block, earlier, access);
            }
        }
    }

    /** Before an instruction after which code may run that is not seen, or not in the order that the graph shows. */
    void settle(Block block, int instruction) {
        List<OpenAccess> open = board.open();
        for (int i = 0; i < open.size(); i++) {
            OpenAccess earlier = open.get(i);
            if (!isClosedByCure(earlier)
                    && !cureAtBarrier(earlier, null, Overlap.UNKNOWN)
                    && board.isInFlight(earlier)) {
                cureHere(block, race(Race.Kind.NO_WAIT, earlier, null, Overlap.UNKNOWN, instruction), earlier);
            }
        }
    }

    /** Drops the accesses that a cure has finished before a barrier, since they were found to be in flight there. */
    void dropClosed() {
        List<OpenAccess> open = board.open();
        for (int i = open.size() - 1; i >= 0; i--) {
            if (isClosedByCure(open.get(i))) {
                open.remove(i);
            }
        }
    }

    /** A loop with two buffers has one barrier, at its head, which parts each access from the next trip's too. */
    private int likelySite(Block block, Race race) {
        DecodedCode code = query.code();
        Loops.Loop loop = query.graph().loops().around(block);
        int head = loop == null ? race.place() : loop.head().first();
        int origin = code.word(race.origin());
        return origin < code.word(head) || origin > code.word(race.place()) ? head : race.place();
    }

    private boolean isClosedByCure(OpenAccess access) {
        OpenAccess.Signal missed = access.missed();
        return missed != null && cures.finish(missed, board.counterOf(access.footprint()));
    }

    private void findCollision(Block block, LdsAccess access) {
        if (access.footprint().use == Output.WRITES && !collisions.get(access.instruction())) {
            Overlap overlap = overlaps.betweenWaves(access, running, access, running);
            if (overlap != null) {
                collisions.set(access.instruction());
                Race race = new Race(Race.Kind.SAME_PLACE, access, access, overlap, access.instruction(), null, "");
                cures.add(new TimingFault(block, access.instruction(), race, Remedy.NONE));
            }
        }
    }

    private @Nullable Overlap betweenWaves(OpenAccess earlier, LdsAccess access) {
        if (Integer.bitCount(earlier.waves() | running) < 2) {
            return null;
        }
        Overlap overlap = overlaps.betweenWaves(earlier.access(), earlier.waves(), access, running);
        boolean mayMeet = overlap == null
                && (mayMeetAnywhere(earlier, access)
                        || (mayShareIds && overlaps.withinAWave(earlier.access(), access, -1) != null));
        return mayMeet ? Overlap.UNKNOWN : overlap;
    }

    private void examineOrder(Block block, OpenAccess earlier, LdsAccess access) {
        WaveOrder order = WaveOrder.of(earlier.footprint().traffic, access.footprint().traffic);
        boolean matters =
                switch (order) {
                    case KEPT -> false;
                    case LIKELY_KEPT -> !query.assumes(Assumption.LIKELY_ORDERS_HOLD);
                    case DISPUTED -> wantsDisputed;
                    case NEEDS_WAIT -> true;
                };
        if (matters && board.isInFlight(earlier)) {
            Overlap overlap = overlaps.withinAWave(earlier.access(), access, earlier.waves());
            if (overlap == null && order != WaveOrder.LIKELY_KEPT && mayMeetAnywhere(earlier, access)) {
                overlap = Overlap.UNKNOWN;
            }
            if (overlap != null) {
                cureHere(block, race(Race.Kind.NO_WAIT, earlier, access, overlap, access.instruction()), earlier);
            }
        }
    }

    private boolean mayMeetAnywhere(OpenAccess earlier, LdsAccess access) {
        return fearsUnknown && (earlier.footprint().gap != null || access.footprint().gap != null);
    }

    /** Returns false if no barrier lies between, or no wait is wanted there. */
    private boolean cureAtBarrier(OpenAccess earlier, @Nullable LdsAccess access, Overlap overlap) {
        OpenAccess.Signal missed = earlier.missed();
        if (missed == null || !wantsWaitAt(missed.instruction())) {
            return false;
        }
        Race race = race(Race.Kind.NO_WAIT_AT_BARRIER, earlier, access, overlap, missed.instruction());
        cures.addWait(missed.block(), race, board.counterOf(earlier.footprint()), missed.weakestWait());
        return true;
    }

    private void cureHere(Block block, Race race, OpenAccess earlier) {
        if (wantsWaitAt(race.place())) {
            Counter counter = board.counterOf(earlier.footprint());
            int value = board.weakestWait(earlier);
            cures.addWait(block, race, counter, value);
            board.await(counter, value);
        }
    }

    /** A source that allows a missing wait at a place allows it for LDS too. */
    private boolean wantsWaitAt(int instruction) {
        return query.wantsAt(instruction, Check.LDS_RACE) && query.wantsAt(instruction, Check.MISSING_WAIT);
    }

    private Race race(Race.Kind kind, OpenAccess earlier, @Nullable LdsAccess access, Overlap overlap, int place) {
        Counter counter = board.counterOf(earlier.footprint());
        return kind == Race.Kind.NO_BARRIER
                ? new Race(kind, earlier.access(), access, overlap, place, null, barrierFor(earlier, counter))
                : new Race(kind, earlier.access(), access, overlap, place, counter, "");
    }

    private String barrierFor(OpenAccess earlier, Counter counter) {
        if (earlier.stage() == OpenAccess.Stage.HANDED_OVER && (earlier.waves() & running) != 0) {
            return "move it after the s_barrier_wait";
        }
        boolean isSplit = BarrierUse.isSplitIn(query.code().set());
        Map<Counter, Integer> waits =
                board.isInFlight(earlier) ? Map.of(counter, board.weakestWait(earlier)) : Map.of();
        List<String> lines = isSplit ? List.of("s_barrier_signal -1", "s_barrier_wait -1") : List.of("s_barrier");
        return "put " + new Remedy(waits, lines, 0).describe(query.code().set().waits()) + " between them";
    }
}
