package org.gfxas.repair;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.barrier.MissingHandOvers;
import org.gfxas.flow.hazard.Hazards;
import org.gfxas.flow.lds.LdsWaits;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.wait.MissingWaits;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a plan lacks, one kind at a time. Jumps for far branches come first, and then waits, since each supplies
 * wait states that padding then need not.
 */
final class Planner {
    private static final String BARRIER_DRAIN = "barrier-drain";

    private final LongJumps longJumps = new LongJumps();
    private final Relaxer relaxer;
    private final RemedyPlacer waits;
    private final RemedyPlacer barriers;
    private final RemedyPlacer padding;
    private @Nullable Original original;

    /** The distances of the source as it is written, which every later attempt must keep. */
    private record Original(
            Landings.Snapshot landings, @Nullable FixedLayout fixed) {}

    Planner(Plan plan, Insertions insertions) {
        relaxer = new Relaxer(plan, longJumps, insertions);
        waits = new RemedyPlacer(plan, insertions);
        barriers = new RemedyPlacer(plan, insertions);
        padding = new RemedyPlacer(plan, insertions);
    }

    /** Returns whether the plan has grown. Throws a {@link org.gfxas.diagnostic.SourceError} to refuse the source. */
    boolean extend(Attempt attempt) {
        Landings landings = new Landings(attempt);
        FixedRegions fixed = new FixedRegions(attempt);
        if (original == null) {
            original = new Original(landings.snapshot(), FixedLayout.of(attempt, fixed));
        } else {
            landings.requireSameAs(original.landings);
            if (original.fixed != null) {
                original.fixed.requireKeptIn(attempt.transcript(), fixed);
            }
        }
        Sequences sequences = new Sequences(attempt);
        if (longJumps.update(attempt)) {
            return true;
        } else if (!attempt.transcript().distances().farBranches().isEmpty()) {
            relaxer.relax(attempt, new IslandSites(attempt, sequences, fixed, landings));
            return true;
        }
        for (CodeFlow flow : attempt.graphs()) {
            // A wait at a barrier may spare one for a register after it, and one for a register before it the reverse.
            List<TimingFault> forMemory = atBarriers(attempt, flow);
            List<TimingFault> atRegisters =
                    MissingWaits.find(attempt.query(flow), forMemory).faults();
            List<TimingFault> forLds = forLds(attempt, flow, forMemory, atRegisters);
            if (!forLds.isEmpty()) {
                forMemory.addAll(forLds);
                atRegisters = MissingWaits.find(attempt.query(flow), forMemory).faults();
            }
            if (waits.add(attempt, sequences, fixed, flow, atRegisters)
                    || barriers.add(attempt, sequences, fixed, flow, forMemory)) {
                return true;
            }
        }
        for (CodeFlow flow : attempt.graphs()) {
            if (padding.add(
                    attempt,
                    sequences,
                    fixed,
                    flow,
                    Hazards.find(attempt.query(flow)).faults())) {
                return true;
            }
        }
        return false;
    }

    private static List<TimingFault> forLds(
            Attempt attempt, CodeFlow flow, List<TimingFault> atBarriers, List<TimingFault> atRegisters) {
        List<TimingFault> planned = new ArrayList<>(atBarriers);
        planned.addAll(atRegisters);
        return LdsWaits.find(attempt.query(flow), attempt.launch(), planned);
    }

    private static List<TimingFault> atBarriers(Attempt attempt, CodeFlow flow) {
        List<TimingFault> faults = new ArrayList<>(MissingHandOvers.find(attempt.query(flow), attempt.launch()));
        faults.addAll(Hazards.find(attempt.query(flow, BARRIER_DRAIN)).faults());
        return faults;
    }
}
