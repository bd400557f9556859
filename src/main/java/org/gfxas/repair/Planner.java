package org.gfxas.repair;

import org.gfxas.assemble.amend.Plan;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.hazard.Hazards;
import org.gfxas.flow.wait.MissingWaits;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a plan lacks, one kind at a time. Branches come first, since the analyses cannot follow one that does not
 * reach. Waits come before padding, since they supply wait states.
 */
final class Planner {
    private final LongJumps longJumps = new LongJumps();
    private final Relaxer relaxer;
    private final Remedies waits;
    private final Remedies padding;
    private @Nullable Landings earlier;

    Planner(Plan plan) {
        relaxer = new Relaxer(plan, longJumps);
        waits = new Remedies(plan);
        padding = new Remedies(plan);
    }

    /** Returns whether the plan has grown. Throws a {@link org.gfxas.diagnostic.SourceError} to refuse the source. */
    boolean extend(Attempt attempt) {
        Landings landings = new Landings(attempt);
        if (earlier != null) {
            landings.requireSameAs(earlier, attempt);
        }
        earlier = landings;
        Sequences sequences = new Sequences(attempt);
        if (!attempt.transcript().distances().farBranches().isEmpty()) {
            relaxer.relax(attempt, new IslandSites(attempt, sequences, landings));
            return true;
        } else if (longJumps.settle(attempt)) {
            return true;
        }
        for (CodeFlow flow : attempt.graphs()) {
            if (waits.add(attempt, sequences, flow, MissingWaits.find(Attempt.inquiry(flow)))) {
                return true;
            }
        }
        for (CodeFlow flow : attempt.graphs()) {
            if (padding.add(attempt, sequences, flow, Hazards.find(Attempt.inquiry(flow)))) {
                return true;
            }
        }
        return false;
    }
}
