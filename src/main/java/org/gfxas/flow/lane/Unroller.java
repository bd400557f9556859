package org.gfxas.flow.lane;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Formula;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Follows a work-group through its code, and copies a block for each set of addresses with which it is reached:
 *
 * <pre>
 * loop:
 *   ds_read_b32 v2, v1
 *   v_xor_b32 v1, 0x1000, v1      the third trip has the addresses of the first,
 *   s_sub_u32 s6, s6, 1           so this becomes a loop of two copies
 *   s_cbranch_scc0 loop
 * </pre>
 *
 * Values that only lead to branches are joined, as in any pass. Two kinds of loop need more:
 *
 * <ul>
 *   <li>One whose tests are all known is followed trip by trip, so that it is left in the right state.
 *   <li>In any other, addresses may move on for ever, and nobody knows where the real loop stops. So its first two trips
 *       stay exact, and each later one is joined with every fourth after it. That keeps {@code k & 1} and {@code k & 3}.
 * </ul>
 */
public final class Unroller {
    private static final int MOST_COUNTED_TRIPS = 32;
    private static final int EXACT_TRIPS = 2;
    private static final int PERIOD = 4;

    /** Further visits of a place are joined with its last. */
    private static final int MOST_VISITS = 64;

    // Groups that run apart can multiply the places. So instructions earn work, and visits spend it.
    private static final int FIRST_ALLOWANCE = 1 << 16;
    private static final int ALLOWANCE_PER_INSTRUCTION = 32;
    private static final int COST_OF_A_VISIT = 8;

    private final Slice slice;
    private final FlowGraph graph;
    private final DecodedCode code;
    private final LaneArithmetic arithmetic;
    private final LaneMachine machine;
    private final Reconvergence reconvergence;
    private final Map<Schedule, Visit.Place> places = new HashMap<>();
    private final PriorityQueue<Visit> queue = new PriorityQueue<>();
    private long allowance;
    private int serials;

    private Unroller(Slice slice, Waves waves) {
        this.slice = slice;
        graph = slice.graph;
        code = graph.code();
        arithmetic = new LaneArithmetic(waves);
        machine = new LaneMachine(code, arithmetic);
        reconvergence = new Reconvergence(code, machine);
        allowance = FIRST_ALLOWANCE + (long) ALLOWANCE_PER_INSTRUCTION * code.count();
    }

    /** The graph is {@linkplain UnrolledGraph#isWhole whole} unless the work meets its bound. A blind start has none. */
    public static UnrolledGraph unroll(Slice slice, List<Block> entries, Start start) {
        Unroller unroller = new Unroller(slice, start.waves());
        List<Visit> roots = new ArrayList<>();
        for (Block entry : entries) {
            Schedule schedule =
                    Schedule.ENDED.with(slice.startOf(entry), start.waves().all(), false);
            if (!schedule.hasEnded()) {
                start.loadInto(unroller.machine, unroller.code.set());
                roots.add(unroller.arrive(null, schedule, Decisions.NONE, false));
            }
        }
        while (!unroller.queue.isEmpty() && (unroller.allowance > 0 || start.isBlind())) {
            Visit visit = unroller.queue.remove();
            visit.isQueued = false;
            if (visit.predecessors > 0) {
                unroller.run(visit);
            }
        }
        return new UnrolledGraph(start.waves(), roots, slice, unroller.queue.isEmpty());
    }

    private void run(Visit visit) {
        Segment segment = visit.running().at();
        int running = visit.running().waves();
        allowance -= COST_OF_A_VISIT + segment.slice.length;
        visit.loadInto(machine);
        visit.transfers = new ArrayList<>();
        boolean lastWaits =
                segment.next == null && code.operation(segment.block.last()).endsBlock();
        int count = segment.slice.length;
        int beforeLast = lastWaits && count > 0 && segment.slice[count - 1] == segment.block.last() ? count - 1 : count;
        run(visit, 0, beforeLast);
        Schedule others = visit.place.schedule.withoutRunning();
        List<Visit.Exit> before = visit.exits;
        List<Visit.Exit> exits = new ArrayList<>(2);
        if (segment.next != null) {
            exits.add(leave(visit, List.of(), others.with(segment.next, running, true), visit.decisions));
        } else {
            Branching branching = new Branching(slice, machine, visit);
            run(visit, beforeLast, count);
            visit.mayPart = branching.mayPart;
            visit.forks |= branching.ways.size() > 1;
            for (Branching.Way way : branching.ways) {
                Schedule schedule = others;
                for (Move move : way.moves()) {
                    schedule = schedule.with(slice.startOf(graph.target(move.edge())), move.waves(), false);
                    if (move.edge().kind() == Edge.Kind.OVER_CALL) {
                        machine.forgetAllButExec();
                    }
                }
                exits.add(leave(visit, way.moves(), schedule, way.decisions()));
            }
        }
        visit.exits = exits;
        release(before);
    }

    private void run(Visit visit, int from, int to) {
        for (int i = from; i < to; i++) {
            int instruction = visit.running().at().slice[i];
            Formula.Output use = slice.transfers.useOf(instruction);
            if (use != null) {
                visit.transfers.add(machine.transfer(instruction, use, slice.slicer.followsData(instruction)));
            }
            if (use == null || slice.slicer.needsResults(instruction)) {
                compute(instruction);
            }
        }
    }

    private void compute(int instruction) {
        if (slice.trustsSteps) {
            reconvergence.run(instruction);
        } else {
            machine.run(instruction);
        }
        if (code.writesAnyScalar(instruction)) {
            machine.forget(0, Access.EXEC);
        } else if (slice.slicer.mayWriteAnyVgpr(instruction)) {
            machine.forget(Access.FIRST_VGPR, Access.FIRST_AGPR);
        }
    }

    private Visit.Exit leave(Visit from, List<Move> moves, Schedule schedule, Decisions decisions) {
        boolean completesBarrier = schedule.isBarrierComplete();
        Schedule next = completesBarrier ? schedule.released() : schedule;
        boolean repeats = false;
        for (Move move : moves) {
            Segment target = slice.startOf(graph.target(move.edge()));
            repeats |= target != null && target.block.number() <= move.edge().from();
        }
        return new Visit.Exit(
                moves,
                completesBarrier ? next.alive() : 0,
                next.hasEnded() ? null : arrive(from, next, decisions.openIn(next), repeats));
    }

    /** The visit that stands for the machine's state. */
    private Visit arrive(@Nullable Visit from, Schedule schedule, Decisions decisions, boolean repeats) {
        Visit.Place place = places.get(schedule);
        if (place == null) {
            place = new Visit.Place(schedule);
            places.put(schedule, place);
        }
        Visit arriving = new Visit(place, machine, decisions, from);
        arriving.serial = ++serials;
        if (repeats) {
            countTrips(arriving);
        } else if (from != null
                && from.lap != 0
                && graph.loops().around(from.running().at().block) != null) {
            arriving.lap = from.lap;
        }
        Visit known = standIn(arriving);
        if (known == null) {
            known = arriving;
            place.visits.add(arriving);
            enqueue(arriving);
        } else if (known.absorb(arriving, arithmetic, repeats)) {
            enqueue(known);
        }
        known.predecessors++;
        return known;
    }

    /** Looks back along the way for the trip before. */
    private void countTrips(Visit arriving) {
        boolean isCounted = true;
        Visit earlier = arriving.parent;
        for (; earlier != null; earlier = earlier.parent) {
            allowance--;
            isCounted &= !earlier.forks
                    || !graph.loops().isControlledBy(earlier.running().at().block);
            if (earlier.place == arriving.place) {
                arriving.previousTrip = earlier;
                arriving.trips = earlier.trips + 1;
                arriving.lap = isCounted && arriving.trips < MOST_COUNTED_TRIPS ? arriving.serial : 0;
                return;
            }
        }
    }

    /** The visit into which a new one goes, if any. */
    private static @Nullable Visit standIn(Visit arriving) {
        List<Visit> visits = arriving.place.visits;
        for (Visit visit : visits) {
            if (visit.matches(arriving)) {
                return visit;
            }
        }
        Visit earlier = arriving.lap == 0 && arriving.trips >= EXACT_TRIPS + PERIOD ? arriving : null;
        for (int i = 0; i < PERIOD && earlier != null; i++) {
            earlier = earlier.previousTrip;
        }
        if (earlier != null && earlier.predecessors > 0) {
            return earlier;
        }
        arriving.place.isCrowded |= visits.size() == MOST_VISITS;
        return visits.size() < MOST_VISITS ? null : visits.get(MOST_VISITS - 1);
    }

    private void enqueue(Visit visit) {
        if (!visit.isQueued) {
            visit.isQueued = true;
            queue.add(visit);
        }
    }

    /** Drops the visits to which only these exits led. */
    private static void release(List<Visit.Exit> exits) {
        ArrayDeque<Visit.Exit> pending = new ArrayDeque<>(exits);
        while (!pending.isEmpty()) {
            Visit target = pending.pop().target();
            if (target != null && --target.predecessors == 0) {
                target.place.visits.remove(target);
                pending.addAll(target.exits);
            }
        }
    }
}
