package org.gfxas.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.barrier.Barriers.Site;
import org.gfxas.flow.barrier.DivergentBranches;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;

/** One wave of each work-group signals the cluster's barrier: neither none nor all. The sites are those of a kernel. */
record ClusterRules(CodeFlow flow, List<Site> sites, CodeFindings findings) {
    /** Takes the most waves of a work-group, and whether it has exactly that many. */
    void check(int waves, boolean isSized, Reporter reporter) {
        Site wait = null;
        Site signal = null;
        boolean hasSeveralWaves = isSized;
        for (Site site : sites) {
            BarrierUse use = site.use();
            wait = wait == null && use.id() == BarrierUse.CLUSTER && use.waits() ? site : wait;
            signal = signal == null && use.id() == BarrierUse.CLUSTER && use.signals() ? site : signal;
            // A kernel for a single wave would have no use for that barrier.
            hasSeveralWaves |= use.isOfWorkgroup();
        }
        boolean maySignal = signal != null;
        for (Block block : flow.graph().blocks()) {
            maySignal |= block.hasUnknownEdge();
        }
        if (wait != null && !maySignal) {
            report(
                    wait,
                    " never ends, since no wave signals the cluster; let one wave of each work-group run 's_barrier_signal -3'",
                    reporter);
        }
        if (signal != null && waves > 1 && hasSeveralWaves && isRunByAll(signal)) {
            report(
                    signal,
                    " is run by every wave, but the barrier counts work-groups; let only one wave signal, such as the one that s_barrier_signal_isfirst picks",
                    reporter);
        }
    }

    /** Whether some path leads to a site on which no wave can part from the others and then go round it. */
    private boolean isRunByAll(Site site) {
        FlowGraph graph = flow.graph();
        List<Block> ends = new ArrayList<>();
        for (Block block : graph.blocks()) {
            if (block.out().isEmpty() || block.hasUnknownEdge()) {
                ends.add(block);
            }
        }
        BitSet own = new BitSet();
        own.set(site.block());
        BitSet partings = reach(ends, own, false);
        partings.and(DivergentBranches.find(flow));
        return reach(graph.entries(), partings, true).get(site.block());
    }

    /** The blocks to which these lead, or that lead to these, by ways that keep out of some. */
    private BitSet reach(List<Block> starts, BitSet excluded, boolean forwards) {
        BitSet reached = new BitSet();
        Deque<Block> pending = new ArrayDeque<>(starts);
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (!reached.get(block.number()) && !excluded.get(block.number())) {
                reached.set(block.number());
                for (Edge edge : forwards ? block.out() : block.in()) {
                    pending.push(
                            forwards ? flow.graph().target(edge) : flow.graph().source(edge));
                }
            }
        }
        return reached;
    }

    private void report(Site site, String problem, Reporter reporter) {
        DecodedCode code = flow.graph().code();
        reporter.report(
                findings.at(Check.BARRIER, code, site.instruction(), Text.of(BarrierRules.spell(code, site), problem)));
    }
}
