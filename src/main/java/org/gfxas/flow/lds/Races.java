package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.lane.Move;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.PlannedWaits;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.jspecify.annotations.Nullable;

/**
 * Carries the accesses to LDS along every path of a work-group, until a barrier closes them, and finds those that meet one.
 *
 * <pre>
 * ds_write_b32 v1, v0        in flight
 * s_barrier                  orders the waves, but not what is in flight: the write stays open
 * ds_read_b32 v3, v2         shares bytes with another wave's write, so the barrier needs lgkmcnt(0)
 * </pre>
 *
 * An access is closed once it has finished, its wave has then signalled a barrier, and that barrier is complete.
 */
final class Races implements Pass<RaceState>, TimingFault.Report {
    /**
     * What is searched.
     *
     * @param judgesWaves whether only the work-group's barrier orders the waves
     * @param mayShareIds whether the launch may have several rows, so that two waves can have the addresses of one
     * @param planned waits that will be inserted for other reasons
     */
    record Subject(
            TimingQuery query,
            Accesses accesses,
            OverlapFinder overlaps,
            boolean judgesWaves,
            boolean mayShareIds,
            PlannedWaits planned) {}

    private final TimingQuery query;
    private final DecodedCode code;
    private final UnrolledGraph graph;
    private final Accesses accesses;
    private final AccessBoard board;
    private final Cures cures;
    private final RaceFinder finder;

    /** Null in a run that takes every path for possible. */
    private final @Nullable PossiblePaths paths;

    private final Solver<RaceState> solution;

    private Races(Subject subject, @Nullable PossiblePaths paths, List<TimingFault> known) {
        this.paths = paths;
        query = subject.query;
        code = query.code();
        accesses = subject.accesses;
        graph = accesses.graph;
        board = new AccessBoard(query, accesses);
        cures = new Cures(subject.planned);
        for (TimingFault fault : known) {
            cures.add(fault);
        }
        finder = new RaceFinder(subject, board, cures);
        RaceState start = RaceState.empty(graph.waves().count());
        solution = Solver.forwards(
                graph.blocks(),
                this,
                graph.entries(),
                Collections.nCopies(graph.entries().size(), start));
    }

    /** On all paths, whether or not they can run. Most code has no race even so. */
    static Races onAnyPath(Subject subject) {
        return new Races(subject, null, List.of());
    }

    /** On the paths that can run. A wait at a barrier may be found late, and then makes some that were found before it needless. */
    static Races onPossiblePaths(Subject subject) {
        PossiblePaths paths = new PossiblePaths(subject.query, subject.accesses.graph);
        Races first = new Races(subject, paths, List.of());
        List<TimingFault> atBarriers = new ArrayList<>();
        for (TimingFault fault : first.cures.faults()) {
            if (((Race) fault.cause()).kind() == Race.Kind.NO_WAIT_AT_BARRIER) {
                atBarriers.add(fault);
            }
        }
        boolean isMixed = !atBarriers.isEmpty()
                && atBarriers.size() < first.cures.faults().size();
        return isMixed ? new Races(subject, paths, atBarriers) : first;
    }

    /** Whether it has given up an access on some path. */
    boolean hasGivenUp(int instruction) {
        return board.hasBlurred(instruction) || (paths != null && paths.hasGivenUp(instruction));
    }

    boolean reaches(Block block) {
        return solution.isReached(block);
    }

    @Override
    public List<TimingFault> faults() {
        return TimingFault.merged(cures.faults(), code);
    }

    /** What it gives up is told access by access. */
    @Override
    public boolean isComplete() {
        return true;
    }

    /** A route is sought in the graph of the code, where only the copies together could tell. Any way will do. */
    @Override
    public boolean outlasts(TimingFault fault, Block block) {
        Race race = (Race) fault.cause();
        for (int instruction = block.first();
                race.kind() == Race.Kind.NO_BARRIER && instruction < block.end();
                instruction++) {
            if (isSignal(instruction) && (race.origin() < instruction || race.origin() >= block.end())) {
                return false;
            }
        }
        return true;
    }

    @Override
    public RaceState through(Block block, RaceState before) {
        List<LdsAccess> own = accesses.in(block);
        if (own.isEmpty() && before.open().isEmpty()) {
            return before;
        }
        UnrolledGraph.Turn turn = graph.turn(block);
        board.load(before, turn.waves());
        for (int instruction = block.first(), next = 0; instruction < block.end(); instruction++) {
            if (isIdle()) {
                if (next == own.size()) {
                    break;
                }
                instruction = Math.max(instruction, own.get(next).instruction());
            }
            cures.play(instruction, board);
            query.playWaits(instruction, board);
            if (instruction == block.last() && query.mustSettle(block)) {
                finder.settle(turn.original(), instruction);
            }
            if (code.operation(instruction) == Operation.SET_SKIPPING) {
                board.setSkipping(!code.isZero(instruction, 0));
            } else if (code.counters(instruction) != 0) {
                next = issue(instruction, own, next, turn, before.pathOf(turn.waves()));
            }
            if (isSignal(instruction)) {
                signal(turn, instruction);
            }
        }
        return new RaceState(board.save(), before.paths(), board.ahead());
    }

    /** Whether no instruction but an access can change the board. */
    private boolean isIdle() {
        return board.open().isEmpty() && !cures.hasBarriers() && !code.has(Operation.SET_SKIPPING);
    }

    /** Takes the accesses of the block, and where those of the instruction start. Returns where they end. */
    private int issue(int instruction, List<LdsAccess> all, int first, UnrolledGraph.Turn turn, ScalarState path) {
        int end = first;
        while (end < all.size() && all.get(end).instruction() == instruction) {
            finder.examine(turn.original(), all.get(end++), turn.waves());
        }
        board.issue(instruction, end > first && all.get(first).footprint().onlyReads());
        for (int i = first; i < end; i++) {
            if (accesses.mayMeetAny(all.get(i).footprint())) {
                board.add(all.get(i), path);
            }
        }
        return end;
    }

    private boolean isSignal(int instruction) {
        BarrierUse use = code.is(instruction, Trait.BARRIER) ? BarrierUse.of(code, instruction) : null;
        return use != null && (use.isOfWorkgroup() || (use.mayBeNamed() && !trustsSteps()));
    }

    private void signal(UnrolledGraph.Turn turn, int instruction) {
        BarrierUse use = BarrierUse.of(code, instruction);
        boolean isNamed = use == null || !use.isOfWorkgroup();
        if (isNamed || (turn.isDoubtful() && !trustsSteps())) {
            finder.settle(turn.original(), instruction);
        }
        if (!isNamed) {
            finder.dropClosed();
            board.signal(turn.original(), instruction);
        }
    }

    private boolean trustsSteps() {
        return query.assumes(Assumption.WAVES_KEEP_STEP);
    }

    /** Two outcomes of a block may lead to the same one. */
    @Override
    public @Nullable RaceState along(Block block, Edge edge, RaceState after) {
        RaceState arriving = null;
        UnrolledGraph.Turn turn = graph.turn(block);
        for (int i = 0; i < block.out().size(); i++) {
            UnrolledGraph.Outcome outcome = turn.outcomes().get(i);
            RaceState state = block.out().get(i).to() == edge.to() ? after : null;
            for (Move move : outcome.moves()) {
                state = state == null || paths == null ? state : paths.follow(turn, move, state);
            }
            if (state != null) {
                state = outcome.released() == 0 ? state : state.afterBarrier(outcome.released());
                arriving = arriving == null ? state : join(arriving, state);
            }
        }
        return arriving;
    }

    /** The function may have had a barrier. Where that is not trusted, all was settled before the call. */
    @Override
    public RaceState overUnseenCall(RaceState state) {
        return RaceState.empty(graph.waves().count());
    }

    @Override
    public RaceState join(RaceState known, RaceState arriving) {
        return known.join(arriving, Precision.RANGES);
    }

    @Override
    public RaceState widen(RaceState known, RaceState arriving) {
        return known.join(arriving, Precision.WIDENING);
    }
}
