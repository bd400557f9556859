package org.gfxas.repair;

import org.gfxas.assemble.amend.Plan;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.hazard.Hazards;
import org.gfxas.flow.wait.MissingWaits;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a plan lacks, one kind at a time. Jumps for far branches come first, and then waits, since each supplies
 * wait states that padding then need not.
 */
final class Planner {
    private final LongJumps longJumps = new LongJumps();
    private final Relaxer relaxer;
    private final RemedyPlacer waits;
    private final RemedyPlacer padding;
    private @Nullable Original original;

    /** The distances of the source as it is written, which every later attempt must keep. */
    private record Original(Landings landings, FixedRegions fixed) {}

    Planner(Plan plan) {
        relaxer = new Relaxer(plan, longJumps);
        waits = new RemedyPlacer(plan);
        padding = new RemedyPlacer(plan);
    }

    /** Returns whether the plan has grown. Throws a {@link org.gfxas.diagnostic.SourceError} to refuse the source. */
    boolean extend(Attempt attempt) {
        Landings landings = new Landings(attempt);
        FixedRegions fixed = new FixedRegions(attempt);
        if (original == null) {
            original = new Original(landings, fixed);
        } else {
            landings.requireSameAs(original.landings);
            fixed.requireSameAs(original.fixed);
        }
        Sequences sequences = new Sequences(attempt);
        if (longJumps.update(attempt)) {
            return true;
        } else if (!attempt.transcript().distances().farBranches().isEmpty()) {
            relaxer.relax(attempt, new IslandSites(attempt, sequences, fixed, landings));
            return true;
        }
        for (CodeFlow flow : attempt.graphs()) {
            if (waits.add(
                    attempt,
                    sequences,
                    fixed,
                    flow,
                    MissingWaits.find(attempt.query(flow)).faults())) {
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
}
