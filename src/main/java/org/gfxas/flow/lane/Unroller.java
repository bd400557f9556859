package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Formula;
import org.gfxas.isa.decode.Access;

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
 * {@link Visits} has the rules for that.
 */
public final class Unroller {
    // Groups that run apart can multiply the places. So each wave's instructions earn work, and visits spend it.
    private static final long FIRST_ALLOWANCE = 1 << 12;
    private static final long ALLOWANCE_PER_INSTRUCTION = 3;
    private static final int COST_OF_A_VISIT = 8;
    private static final int SHARE_OF_COUNTED_LOOPS = 2;

    private final Slice slice;
    private final Start start;
    private final FlowGraph graph;
    private final DecodedCode code;
    private final LaneMachine machine;
    private final Reconvergence reconvergence;
    private final Visits visits;
    private long work;

    private Unroller(Slice slice, Start start, Visits.Detail detail) {
        this.start = start;
        this.slice = slice;
        graph = slice.graph;
        code = graph.code();
        machine = new LaneMachine(
                code,
                new LaneArithmetic(start.waves(), slice.slicer.followsAnyData()),
                slice.transfers.boundForms,
                slice.slicer.hopeless);
        reconvergence = new Reconvergence(code, machine);
        visits = new Visits(graph.loops(), machine, detail);
    }

    /**
     * The graph may lack paths, as it tells, unless the start is unknown.
     *
     * @param keepsFlags whether paths stay apart that differ in a flag. Fewer then cannot run, but there are more.
     */
    public static UnrolledGraph unroll(Slice slice, List<Block> entries, Start start, boolean keepsFlags) {
        return unroll(slice, entries, start, keepsFlags, 1);
    }

    /** With only one of so many shares of the usual work. */
    public static UnrolledGraph unroll(Slice slice, List<Block> entries, Start start, boolean keepsFlags, int shares) {
        Visits.Detail detail =
                start.isUnknown() ? Visits.Detail.NONE : keepsFlags ? Visits.Detail.FLAGS : Visits.Detail.ADDRESSES;
        return new Unroller(slice, start, detail).unroll(entries, shares);
    }

    private UnrolledGraph unroll(List<Block> entries, int shares) {
        List<Visit> roots = new ArrayList<>();
        for (Block entry : entries) {
            Schedule schedule =
                    Schedule.ENDED.with(slice.startOf(entry), start.waves().all(), false);
            if (!schedule.hasEnded()) {
                start.loadInto(machine, code.set());
                roots.add(visits.arrive(null, schedule, Decisions.NONE, false));
            }
        }
        long ofWave = FIRST_ALLOWANCE + ALLOWANCE_PER_INSTRUCTION * code.count();
        long allowance =
                start.isUnknown() ? Long.MAX_VALUE : ofWave * start.waves().count() / shares;
        for (Visit visit = visits.next(); visit != null; visit = visits.next()) {
            if (work > allowance / SHARE_OF_COUNTED_LOOPS) {
                visits.stopCounting();
            }
            if (work + visits.steps() < allowance) {
                run(visit);
            } else {
                visit.place.isCrowded = true;
            }
        }
        return new UnrolledGraph(start.waves(), roots, slice);
    }

    private void run(Visit visit) {
        Segment segment = visit.running().at();
        int running = visit.running().waves();
        work += COST_OF_A_VISIT + segment.slice.length;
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
            Branching branching = new Branching(slice, machine, visit, start.isGuess());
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
        visits.release(before);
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
                next.hasEnded() ? null : visits.arrive(from, next, decisions.openIn(next, completesBarrier), repeats));
    }
}
