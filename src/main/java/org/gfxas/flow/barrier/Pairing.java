package org.gfxas.flow.barrier;

import java.util.ArrayList;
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
 */
public final class Pairing implements Pass<Pairing.State> {
    /** The compiler gives every wait for a named barrier this id, and joins through {@code m0}. */
    private static final int ANY_NAMED = 1;

    private final CodeFlow flow;
    private final DecodedCode code;
    private final Barriers barriers;

    /** Null in a first run, which takes every path for possible. Most code has no fault even so. */
    private final @Nullable PathTests paths;

    private final BlockResults<Fault> found = new BlockResults<>();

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
     * @param path what is known of the scalar registers on the paths with this phase
     */
    public record Phase(Kind kind, int id, int since, ScalarState path) {
        private Phase on(ScalarState otherPath) {
            return new Phase(kind, id, since, otherPath);
        }
    }

    /** An instruction that a wave must not run in this phase. */
    public record Fault(Barriers.Site site, Phase phase) {}

    /** @param path what holds on every path to here */
    record State(List<Phase> phases, ScalarState path) {
        static final State UNKNOWN = new State(List.of(), ScalarState.UNKNOWN);
        static final State AT_LAUNCH = new State(
                List.of(
                        new Phase(Kind.IDLE, 0, DecodedCode.NONE, ScalarState.UNKNOWN),
                        new Phase(Kind.UNJOINED, 0, DecodedCode.NONE, ScalarState.UNKNOWN)),
                ScalarState.UNKNOWN);
    }

    private Pairing(CodeFlow flow, Barriers barriers, @Nullable PathTests paths) {
        this.flow = flow;
        this.barriers = barriers;
        this.paths = paths;
        code = flow.graph().code();
    }

    /** In the order of the code, with one for an instruction. */
    public static List<Fault> find(CodeFlow flow, Barriers barriers) {
        List<Fault> first = new Pairing(flow, barriers, null).run();
        return first.isEmpty()
                ? first
                : new Pairing(flow, barriers, new PathTests(flow.graph(), flow.waveSize())).run();
    }

    private List<Fault> run() {
        List<State> starts = new ArrayList<>();
        for (Routine routine : flow.routines()) {
            starts.add(routine.kernel() != null ? State.AT_LAUNCH : State.UNKNOWN);
        }
        Solver.forwards(flow.graph(), this, flow.graph().entries(), starts);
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
        if (paths == null) {
            return after;
        }
        ScalarState anyPath = paths.follow(block, edge, after.path);
        if (anyPath == null) {
            return null;
        }
        List<Phase> kept = new ArrayList<>();
        for (Phase phase : after.phases) {
            ScalarState further = paths.follow(block, edge, phase.path);
            if (further != null) {
                kept.add(phase.on(further));
            }
        }
        return new State(kept, anyPath);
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
        List<Phase> all = new ArrayList<>(known.phases);
        for (Phase phase : arriving.phases) {
            int same = 0;
            while (same < all.size() && (all.get(same).kind != phase.kind || all.get(same).id != phase.id)) {
                same++;
            }
            if (same == all.size()) {
                all.add(phase);
                changed = true;
            } else {
                ScalarState both = all.get(same).path.join(phase.path, precision);
                changed |= both != all.get(same).path;
                all.set(same, all.get(same).on(both));
            }
        }
        return changed ? new State(all, anyPath) : known;
    }
}
