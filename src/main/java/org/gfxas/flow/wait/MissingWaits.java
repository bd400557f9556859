package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.Routine;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.pass.PathTests;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.PlannedWaits;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Counter;
import org.jspecify.annotations.Nullable;

/**
 * Carries the unfinished operations along every path, and finds the instructions that meet one.
 *
 * <pre>
 * global_load_dword v1, v0, s[4:5]
 * global_load_dword v2, v0, s[4:5] offset:4
 * v_add_u32 v3, v1, v0   // needs vmcnt(1): one load came after that of v1
 * </pre>
 *
 * From each fault it goes on as if the cure stood there, so applying all the cures at once leaves no fault.
 */
public final class MissingWaits implements Pass<CounterState> {
    // Hundreds of claims could cross each of a million branches. So instructions earn work, and edges spend it.
    private static final int FIRST_ALLOWANCE = 1 << 22;
    private static final int ALLOWANCE_PER_INSTRUCTION = 32;
    private static final int CLAIMS_PAST_THE_ALLOWANCE = 4;

    private final TimingQuery query;
    private final boolean trustsUnseenCode;

    /** By instruction, the waits that are to stand before it anyway. */
    private final PlannedWaits planned;

    /** Null in a first run, which takes every path for possible. It ends at its first fault, and most code has none. */
    private final @Nullable PathTests paths;

    private final Scoreboard board;
    private final CounterMachine machine;
    private final ConflictFinder finder;
    private final PlainBlocks plainBlocks;
    private final BlockResults<TimingFault> found = new BlockResults<>();

    private final BitSet earned = new BitSet();
    private long allowance = FIRST_ALLOWANCE;
    private boolean exhausted;

    /** What a search has found, and the claims that it has left at each block. */
    public static final class Result implements TimingFault.Report {
        private final MissingWaits search;
        private final Solver<CounterState> solution;
        private final List<TimingFault> faults;

        private Result(MissingWaits search, Solver<CounterState> solution) {
            this.search = search;
            this.solution = solution;
            faults = TimingFault.merged(search.found.all(), search.query.code());
        }

        @Override
        public List<TimingFault> faults() {
            return faults;
        }

        @Override
        public boolean isComplete() {
            return !search.exhausted;
        }

        @Override
        public boolean outlasts(TimingFault fault, Block block) {
            return solution.isReached(block)
                    && solution.after(block).claims().stream()
                            .anyMatch(claim -> claim.compareTo(((Conflict) fault.cause()).claim()) == 0);
        }

        /** Runs one block again, with the query's revision as it is now and with other planned waits. */
        public Replay replay(Block block, PlannedWaits planned) {
            if (!solution.isReached(block)) {
                return new Replay(List.of(), true);
            }
            MissingWaits again = new MissingWaits(search.query, planned, search.paths);
            again.machine.continueFrom(search.machine);
            CounterState after = again.through(block, solution.before(block));
            CounterState known = solution.after(block);
            return new Replay(
                    again.found.all(), !known.join(after, Precision.RANGES).equals(known));
        }
    }

    /**
     * What came of running a block again.
     *
     * @param leavesMore whether it may end with a claim that the search has not followed
     */
    public record Replay(List<TimingFault> faults, boolean leavesMore) {}

    private MissingWaits(TimingQuery query, PlannedWaits planned, @Nullable PathTests paths) {
        this.query = query;
        this.planned = planned;
        this.paths = paths;
        trustsUnseenCode = query.assumes(Assumption.UNSEEN_CODE_IS_RIGHT);
        ImplicitAccesses implicit =
                new ImplicitAccesses(query.code(), query.target().waveSize());
        board = new Scoreboard(query.code().set().waits(), query.assumes(Assumption.FULL_COUNTER_STALLS));
        machine = new CounterMachine(query, board, implicit);
        finder = new ConflictFinder(query, board, machine, implicit);
        plainBlocks = new PlainBlocks(query, planned, machine, implicit);
    }

    public static Result find(TimingQuery query) {
        return find(query, List.of());
    }

    /** As if the waits that cure the faults of another analysis stood in the code. */
    public static Result find(TimingQuery query, List<TimingFault> others) {
        PlannedWaits planned = new PlannedWaits(others);
        Result first = new MissingWaits(query, planned, null).run();
        if (first.faults.isEmpty() && first.isComplete()) {
            return first;
        }
        return new MissingWaits(query, planned, query.flow().pathTests()).run();
    }

    private Result run() {
        FlowGraph graph = query.graph();
        List<CounterState> starts = new ArrayList<>();
        for (Routine routine : query.flow().routines()) {
            starts.add(routine.kernel() != null ? CounterState.AT_LAUNCH : CounterState.AT_CALL);
        }
        Solver<CounterState> solution = Solver.forwards(graph, this, graph.entries(), starts);
        return new Result(this, solution);
    }

    @Override
    public CounterState through(Block block, CounterState before) {
        if (paths == null && !found.isEmpty()) {
            return before;
        }
        machine.load(before);
        found.begin(block);
        boolean settles = query.mustSettle(block) || (exhausted && !trustsUnseenCode);
        if (settles || !plainBlocks.leavesAlone(block, board)) {
            run(block, settles);
        }
        return withinAllowance(block, machine.save());
    }

    private void run(Block block, boolean settles) {
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            planned.play(instruction, machine);
            boolean drains = settles && instruction == block.last();
            if ((!drains && machine.passesOver(instruction)) || query.revision().removes(instruction)) {
                continue;
            }
            machine.await(instruction);
            Conflict conflict = board.hasClaims() ? finder.find(block, instruction, drains) : null;
            if (conflict != null) {
                cure(block, conflict, drains);
                found.add(block, new TimingFault(block, instruction, conflict, Remedy.ofWaits(conflict.cure())));
            }
            machine.issue(instruction);
        }
    }

    /** Past the allowance, either the older claims are dropped or each block ends with a wait for all. */
    private CounterState withinAllowance(Block block, CounterState after) {
        if (!earned.get(block.number())) {
            earned.set(block.number());
            allowance += (long) ALLOWANCE_PER_INSTRUCTION * (block.end() - block.first());
        }
        int weight = after.weight();
        if (weight <= allowance) {
            allowance -= weight;
            return after;
        }
        exhausted = true;
        return trustsUnseenCode ? after.withLatest(CLAIMS_PAST_THE_ALLOWANCE) : after;
    }

    /**
     * Plays the cure of a conflict. A wait for a result also proves that the sources were read, so the cure keeps a wait for
     * sources only if the instruction still needs it after the others.
     */
    private void cure(Block block, Conflict conflict, boolean drains) {
        Map<Counter, Integer> cure = conflict.cure();
        if (cure.size() > 1 && cure.keySet().removeIf(Counter::countsSources)) {
            machine.await(cure);
            Conflict rest = finder.find(block, conflict.instruction(), drains);
            cure.putAll(rest == null ? Map.of() : rest.cure());
        }
        machine.await(cure);
    }

    /** A claim goes along only if the paths on which it is pending can. */
    @Override
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    public @Nullable CounterState along(Block block, Edge edge, CounterState after) {
        if (paths == null) {
            return found.isEmpty() && !exhausted ? after : null;
        }
        ScalarState anyPath = paths.follow(block, edge, after.path());
        if (anyPath == null) {
            return null;
        }
        if (anyPath == after.path() && keepsAllPaths(block, edge, after, paths)) {
            return after;
        }
        List<PendingAccess> kept = new ArrayList<>(after.claims().size());
        // Neighbours mostly share their path.
        ScalarState before = after.path();
        ScalarState further = anyPath;
        for (PendingAccess claim : after.claims()) {
            if (claim.path() != before) {
                before = claim.path();
                further = before == after.path() ? anyPath : paths.follow(block, edge, before);
            }
            if (further != null) {
                kept.add(claim.with(claim.stamp(), claim.history(), further));
            }
        }
        return new CounterState(kept, anyPath, after.modes());
    }

    /** Whether an edge adds nothing to what is known of the path of any claim, and takes nothing away. */
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    private static boolean keepsAllPaths(Block block, Edge edge, CounterState after, PathTests paths) {
        ScalarState path = after.path();
        for (int i = 0, count = after.claims().size(); i < count; i++) {
            ScalarState own = after.claims().get(i).path();
            if (own != path && paths.follow(block, edge, own) != own) {
                return false;
            }
            path = own;
        }
        return true;
    }

    @Override
    public CounterState overUnseenCall(CounterState state) {
        List<PendingAccess> kept = new ArrayList<>();
        for (PendingAccess claim : trustsUnseenCode ? List.<PendingAccess>of() : state.claims()) {
            kept.add(claim.with(claim.stamp(), claim.history(), ScalarState.UNKNOWN));
        }
        return new CounterState(kept, ScalarState.UNKNOWN, state.modes());
    }

    @Override
    public CounterState join(CounterState known, CounterState arriving) {
        return known.join(arriving, Precision.RANGES);
    }

    @Override
    public CounterState widen(CounterState known, CounterState arriving) {
        return known.join(arriving, Precision.WIDENING);
    }
}
