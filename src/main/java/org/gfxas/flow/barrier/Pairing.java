package org.gfxas.flow.barrier;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.pass.PathTests;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.isa.Operation;
import org.gfxas.target.Feature;
import org.jspecify.annotations.Nullable;

/**
 * Follows a wave's signals, waits and joins along every path, and finds those that come out of turn.
 *
 * <pre>
 *   s_barrier_signal -1     // the wave has signalled,
 *   s_cbranch_scc1 on
 *   s_barrier_wait -1       // and on this path is idle again
 * on:
 *   s_barrier_signal -1     // so on the other it counts twice
 * </pre>
 *
 * Each {@link Phase} that a wave may be in carries the tests that its paths have passed, and goes on only where those paths
 * can. Where nothing is known, as at the entry of a function, there is no phase, and so no fault.
 *
 * <p>Code may signal under one test and wait under another that is tied to it in a way that no path shows, as {@code i + 1 < n}
 * is to the end of a loop. So a phase that only some paths have is given up at a branch that chooses between barrier
 * instructions, unless its own tests decide that branch.
 */
public final class Pairing implements Pass<Pairing.State> {
    /** The compiler gives every wait for a named barrier this id, and joins through {@code m0}. */
    private static final int ANY_NAMED = 1;

    private final CodeFlow flow;
    private final DecodedCode code;
    private final Barriers barriers;

    /** Null in a first run, which takes every path for possible. Most code has no fault even so. */
    private final @Nullable Refinement refinement;

    private final BlockResults<Fault> found = new BlockResults<>();

    /** The branches at which a phase was given up. */
    private final BitSet doubts = new BitSet();

    /** The phases while a block runs. */
    private final List<Phase> phases = new ArrayList<>();

    public enum Kind {
        /** It has not signalled the work-group's barrier since the launch, or since its last wait. */
        IDLE,
        SIGNALLED,
        /** It has signalled the cluster's barrier, and has waited at none since. */
        SIGNALLED_CLUSTER,
        /** It is a member of no named barrier. */
        UNJOINED,
        JOINED
    }

    /**
     * Where a wave stands with one barrier.
     *
     * @param id of the named barrier that it has joined, and otherwise 0
     * @param since an instruction that has led to it, or {@link DecodedCode#NONE} for the launch
     * @param isCertain whether every path has it
     * @param path what is known of the scalar registers on the paths that do
     */
    public record Phase(Kind kind, int id, int since, boolean isCertain, ScalarState path) {
        private Phase(Kind kind, int id, int since, ScalarState path) {
            this(kind, id, since, true, path);
        }

        private Phase with(boolean certain, ScalarState otherPath) {
            return new Phase(kind, id, since, certain, otherPath);
        }
    }

    /** An instruction that a wave must not run in this phase. */
    public record Fault(Barriers.Site site, Phase phase) {}

    /**
     * What a run has found.
     *
     * @param faults in the order of the code, with one for an instruction
     * @param doubts the branches, as instructions, past which some phase was not followed
     */
    public record Result(List<Fault> faults, BitSet doubts) {}

    /**
     * What a second run works with.
     *
     * @param choices the blocks that end in one of the {@link BarrierChoices}
     * @param first the first run, which tells what is certain, since a run knows that only at its end
     */
    private record Refinement(PathTests paths, BitSet choices, Solver<State> first) {}

    /** @param path what holds on every path to here */
    record State(List<Phase> phases, ScalarState path) {
        static final State UNKNOWN = new State(List.of(), ScalarState.UNKNOWN);
        static final State AT_LAUNCH = new State(
                List.of(
                        new Phase(Kind.IDLE, 0, DecodedCode.NONE, ScalarState.UNKNOWN),
                        new Phase(Kind.UNJOINED, 0, DecodedCode.NONE, ScalarState.UNKNOWN)),
                ScalarState.UNKNOWN);

        /** Its phase of the same kind and id. */
        @Nullable
        Phase find(Phase like) {
            for (Phase phase : phases) {
                if (phase.kind == like.kind && phase.id == like.id) {
                    return phase;
                }
            }
            return null;
        }
    }

    private Pairing(CodeFlow flow, Barriers barriers, @Nullable Refinement refinement) {
        this.flow = flow;
        this.barriers = barriers;
        this.refinement = refinement;
        code = flow.graph().code();
    }

    public static Result find(CodeFlow flow, Barriers barriers) {
        Pairing pass = new Pairing(flow, barriers, null);
        Solver<State> first = pass.solve();
        if (!pass.found.isEmpty()) {
            pass = new Pairing(
                    flow,
                    barriers,
                    new Refinement(flow.pathTests(), BarrierChoices.find(flow.graph(), barriers, true), first));
            pass.solve();
        }
        return new Result(pass.faults(), pass.doubts);
    }

    private Solver<State> solve() {
        List<State> starts = new ArrayList<>();
        for (Routine routine : flow.routines()) {
            starts.add(routine.kernel() != null ? State.AT_LAUNCH : State.UNKNOWN);
        }
        return Solver.forwards(flow.graph(), this, flow.graph().entries(), starts);
    }

    private List<Fault> faults() {
        Map<Integer, Fault> byWord = new TreeMap<>();
        for (Fault fault : found.all()) {
            byWord.putIfAbsent(code.word(fault.site.instruction()), fault);
        }
        return new ArrayList<>(byWord.values());
    }

    @Override
    public State through(Block block, State before) {
        List<Barriers.Site> sites = barriers.in(block);
        if (sites.isEmpty()) {
            return before;
        }
        found.begin(block);
        phases.clear();
        phases.addAll(before.phases);
        for (Barriers.Site site : sites) {
            if (site.use().signals()) {
                signal(block, site, before.path);
            }
            if (site.use().waits()) {
                await(block, site, before.path);
            }
            if (flow.target().has(Feature.NAMED_BARRIERS)) {
                changeMembership(block, site, before.path);
            }
        }
        return new State(List.copyOf(phases), before.path);
    }

    private void signal(Block block, Barriers.Site site, ScalarState path) {
        int id = site.use().id();
        if (id == BarrierUse.WORKGROUP) {
            forbid(Kind.SIGNALLED, block, site);
            end(Kind.IDLE);
            phases.add(new Phase(Kind.SIGNALLED, 0, site.instruction(), path));
        } else if (id == BarrierUse.CLUSTER && flow.target().has(Feature.CLUSTERS)) {
            forbid(Kind.SIGNALLED_CLUSTER, block, site);
            phases.add(new Phase(Kind.SIGNALLED_CLUSTER, 0, site.instruction(), path));
        } else if (id == BarrierUse.UNKNOWN && !flow.target().has(Feature.NAMED_BARRIERS)) {
            // It can only be meant for the work-group.
            end(Kind.IDLE);
        }
    }

    private void await(Block block, Barriers.Site site, ScalarState path) {
        // Another wave may wait for the cluster, and tell this one through any barrier.
        end(Kind.SIGNALLED_CLUSTER);
        if (site.use().isOfWorkgroup()) {
            forbid(Kind.IDLE, block, site);
            end(Kind.SIGNALLED);
            phases.add(new Phase(Kind.IDLE, 0, site.instruction(), path));
        } else if (site.use().mayBeNamed() && flow.target().has(Feature.NAMED_BARRIERS)) {
            forbid(Kind.UNJOINED, block, site);
            for (Phase phase : phases) {
                if (phase.kind == Kind.JOINED && !mayMean(site.use().id(), phase)) {
                    found.add(block, new Fault(site, phase));
                }
            }
        }
    }

    private boolean mayMean(int awaited, Phase joined) {
        BarrierUse join = BarrierUse.of(code, joined.since);
        return awaited == joined.id || (awaited == ANY_NAMED && join != null && join.id() == BarrierUse.UNKNOWN);
    }

    private void changeMembership(Block block, Barriers.Site site, ScalarState path) {
        Operation operation = code.operation(site.instruction());
        if (operation == Operation.LEAVE_BARRIER) {
            forbid(Kind.UNJOINED, block, site);
        } else if (operation != Operation.JOIN_BARRIER) {
            return;
        }
        end(Kind.UNJOINED);
        end(Kind.JOINED);
        BarrierUse use = site.use();
        if (operation == Operation.LEAVE_BARRIER || use.id() == BarrierUse.NO_BARRIER) {
            phases.add(new Phase(Kind.UNJOINED, 0, site.instruction(), path));
        } else if (use.isNamed()) {
            phases.add(new Phase(Kind.JOINED, use.id(), site.instruction(), path));
        }
    }

    /** A phase that is blamed ends, so that one cause gives one fault. */
    private void forbid(Kind kind, Block block, Barriers.Site site) {
        for (Phase phase : phases) {
            if (phase.kind == kind) {
                found.add(block, new Fault(site, phase));
            }
        }
        end(kind);
    }

    private void end(Kind kind) {
        for (int i = phases.size() - 1; i >= 0; i--) {
            if (phases.get(i).kind == kind) {
                phases.remove(i);
            }
        }
    }

    @Override
    public @Nullable State along(Block block, Edge edge, State after) {
        if (refinement == null) {
            return after;
        }
        PathTests paths = refinement.paths;
        ScalarState anyPath = paths.follow(block, edge, after.path);
        if (anyPath == null) {
            return null;
        }
        List<Phase> kept = new ArrayList<>();
        for (Phase phase : after.phases) {
            ScalarState further = paths.follow(block, edge, phase.path);
            if (further != null && isInDoubt(phase, block, refinement)) {
                doubts.set(block.last());
            } else if (further != null) {
                kept.add(phase.with(phase.isCertain, further));
            }
        }
        return new State(kept, anyPath);
    }

    private boolean isInDoubt(Phase phase, Block block, Refinement refinement) {
        Phase atFirst = refinement.first.after(block).find(phase);
        if (!refinement.choices.get(block.number())
                || (atFirst != null && atFirst.isCertain && !endsInFormalTest(block))) {
            return false;
        }
        int ways = 0;
        for (int i = 0; ways < 2 && i < block.out().size(); i++) {
            ways += refinement.paths.follow(block, block.out().get(i), phase.path) != null ? 1 : 0;
        }
        return ways > 1;
    }

    /**
     * Whether it ends in a branch on lanes with no comparison of lanes before it. Compilers test their own flags so, and write
     * {@code s_cbranch_execnz} for a branch that is always taken.
     */
    private boolean endsInFormalTest(Block block) {
        Operation operation = code.operation(block.last());
        boolean isFormal = operation == Operation.BRANCH_IF_LANES || operation == Operation.BRANCH_UNLESS_LANES;
        for (int instruction = block.first(); isFormal && instruction < block.last(); instruction++) {
            isFormal = !(code.unit(instruction).isVectorAlu() && code.changesScalars(instruction));
        }
        return isFormal;
    }

    @Override
    public State overUnseenCall(State state) {
        return State.UNKNOWN;
    }

    @Override
    public State join(State known, State arriving) {
        return join(known, arriving, Precision.RANGES);
    }

    @Override
    public State widen(State known, State arriving) {
        return join(known, arriving, Precision.WIDENING);
    }

    /** Phases of one kind and id become one, so a state has a few at most. */
    @SuppressWarnings("ReferenceEquality") // That is how a path says that nothing changed.
    private static State join(State known, State arriving, Precision precision) {
        ScalarState anyPath = known.path.join(arriving.path, precision);
        boolean changed = anyPath != known.path;
        List<Phase> all = new ArrayList<>();
        for (Phase own : known.phases) {
            Phase other = arriving.find(own);
            boolean isCertain = own.isCertain && other != null && other.isCertain;
            ScalarState path = other == null ? own.path : own.path.join(other.path, precision);
            changed |= isCertain != own.isCertain || path != own.path;
            all.add(own.with(isCertain, path));
        }
        for (Phase other : arriving.phases) {
            if (known.find(other) == null) {
                all.add(other.with(false, other.path));
                changed = true;
            }
        }
        return changed ? new State(all, anyPath) : known;
    }
}
