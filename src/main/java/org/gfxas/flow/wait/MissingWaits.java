package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.Summary;
import org.gfxas.flow.scalar.BranchCondition;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.flow.timing.Routine;
import org.gfxas.flow.timing.Shortfall;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Operation;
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
 * Where it cannot know, it forgets: a path ends at an unknown jump, and an unknown function may have waited for anything.
 */
public final class MissingWaits implements Pass<InFlight> {
    // Hundreds of claims could cross each of a million branches. So instructions earn work, and edges spend it.
    private static final int FIRST_ALLOWANCE = 1 << 22;
    private static final int ALLOWANCE_PER_INSTRUCTION = 32;
    private static final int CLAIMS_PAST_THE_ALLOWANCE = 4;

    private final Inquiry inquiry;
    private final FlowGraph graph;
    private final DecodedCode code;
    private final boolean forRepair;
    private final Scoreboard board;
    private final CounterMachine machine;
    private final ClashFinder finder;

    /** By block. A later run of a block replaces the earlier, since it has seen more paths. */
    private final Map<Integer, List<Clash>> found = new HashMap<>();

    private final List<BlockFacts> facts;

    private final BitSet earned = new BitSet();
    private long allowance = FIRST_ALLOWANCE;
    private boolean exhausted;

    private MissingWaits(Inquiry inquiry) {
        this.inquiry = inquiry;
        graph = inquiry.graph();
        code = graph.code();
        facts = BlockFacts.of(graph, inquiry.target().waveSize());
        forRepair = inquiry.isForRepair();
        ImplicitAccesses implicit = new ImplicitAccesses(code, inquiry.target().waveSize());
        board = new Scoreboard(code.set().waits(), !forRepair);
        machine = new CounterMachine(inquiry, board, implicit);
        finder = new ClashFinder(inquiry, board, machine, implicit);
    }

    /** In the order of the code. Unless they are for repair, there is one for each operation that is not waited for. */
    public static List<Shortfall> find(Inquiry inquiry) {
        MissingWaits pass = new MissingWaits(inquiry);
        List<InFlight> starts = new ArrayList<>();
        for (Routine routine : inquiry.routines()) {
            starts.add(routine.kernel() != null ? InFlight.AT_LAUNCH : InFlight.AT_CALL);
        }
        new Solver<>(inquiry.graph(), pass).solve(inquiry.entries(), starts);
        Map<Integer, Clash> byWord = new TreeMap<>();
        for (List<Clash> inBlock : pass.found.values()) {
            for (Clash clash : inBlock) {
                byWord.put(pass.code.word(clash.instruction()), clash);
            }
        }
        List<Shortfall> shortfalls = new ArrayList<>();
        BitSet told = new BitSet();
        for (Clash clash : byWord.values()) {
            if (pass.forRepair || !told.get(clash.claim().instruction())) {
                told.set(clash.claim().instruction());
                shortfalls.add(clash.describe(pass.code));
            }
        }
        return shortfalls;
    }

    @Override
    public InFlight through(Block block, InFlight before) {
        machine.load(before);
        List<Clash> clashes = new ArrayList<>();
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (machine.passesOver(instruction)) {
                continue;
            }
            machine.await(instruction);
            boolean drains = forRepair
                    && (inquiry.leavesSight(block, instruction) || (exhausted && instruction == block.last()));
            Clash clash = board.claims().isEmpty() ? null : finder.find(block, instruction, drains);
            if (clash != null) {
                clashes.add(clash);
                cure(block, clash, drains);
            }
            machine.issue(instruction);
        }
        if (!clashes.isEmpty() || !found.isEmpty()) {
            found.put(block.number(), clashes);
        }
        InFlight after = machine.save();
        if (!earned.get(block.number())) {
            earned.set(block.number());
            allowance += (long) ALLOWANCE_PER_INSTRUCTION * (block.end() - block.first());
        }
        if (after.weight() <= allowance) {
            allowance -= after.weight();
            return after;
        }
        // From here on a check may miss something, and repair waits for everything at the end of each block.
        exhausted = true;
        return forRepair ? after : after.withLatest(CLAIMS_PAST_THE_ALLOWANCE);
    }

    /**
     * Plays the cure of a clash. A wait for a result also proves that the sources were read, so the cure keeps a wait for
     * sources only if the instruction still needs it after the others.
     */
    private void cure(Block block, Clash clash, boolean drains) {
        Map<Counter, Integer> cure = clash.cure();
        if (cure.size() > 1 && cure.keySet().removeAll(CounterMachine.SOURCE_COUNTERS)) {
            machine.await(cure);
            Clash rest = finder.find(block, clash.instruction(), drains);
            cure.putAll(rest == null ? Map.of() : rest.cure());
        }
        machine.await(cure);
        // One missing wait would otherwise be told again for each load that it should have covered.
        for (Counter counter : forRepair ? Set.<Counter>of() : cure.keySet()) {
            machine.await(counter, 0);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    public @Nullable InFlight along(Block block, Edge edge, InFlight after) {
        BlockFacts fact = facts.get(block.number());
        boolean taken = edge.kind() == Edge.Kind.TAKEN;
        ScalarSet changed = edge.kind() == Edge.Kind.OVER_CALL
                ? fact.written().with(graph.writtenByCall(block)).with(BranchCondition.FLAGS)
                : fact.written();
        Conditions path = after.conditions().further(fact, changed, taken);
        if (path == null) {
            return null;
        }
        List<Claim> kept = new ArrayList<>(after.claims().size());
        int gained = edge.kind() == Edge.Kind.CALL ? Claim.OF_CALLER : 0;
        // Neighbours mostly share their conditions.
        Conditions before = after.conditions();
        Conditions further = path;
        for (Claim claim : after.claims()) {
            if (claim.conditions() != before) {
                before = claim.conditions();
                further = before.further(fact, changed, taken);
            }
            if (further != null && travels(claim, block, edge)) {
                kept.add(claim.with(claim.stamp(), claim.history() | gained, further));
            }
        }
        return new InFlight(kept, path, after.modes());
    }

    @Override
    public InFlight join(InFlight known, InFlight arriving) {
        return known.join(arriving);
    }

    /**
     * A caller's claim goes into the function, to meet its instructions. It must not come out by the return, which leads
     * to every caller. It steps over the call instead, if the function is known to have no wait and no such operation.
     * Repair counts on nothing that a function does.
     */
    private boolean travels(Claim claim, Block block, Edge edge) {
        if (!forRepair && block.hasUnknownEdge() && (edge.kind() == Edge.Kind.TAKEN || edge.kind() == Edge.Kind.CALL)) {
            // Other paths bring other addresses to this jump, and the claim may be on those.
            return false;
        } else if (edge.kind() != Edge.Kind.OVER_CALL) {
            return edge.kind() != Edge.Kind.RETURN || !claim.has(Claim.OF_CALLER);
        }
        Edge call = block.edge(Edge.Kind.CALL);
        if (forRepair || call == null || block.hasUnknownEdge()) {
            return forRepair;
        }
        Summary function = graph.target(call).ahead();
        return function.isKnownWhole()
                && !function.has(Operation.WAIT)
                && !function.has(Operation.WAIT_FOR_ALL)
                && !function.bumps(claim.counter());
    }
}
