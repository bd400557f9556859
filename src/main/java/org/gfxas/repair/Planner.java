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
    boolean extend(Trial trial) {
        Landings landings = new Landings(trial);
        if (earlier != null) {
            landings.requireSameAs(earlier, trial);
        }
        earlier = landings;
        Sequences sequences = new Sequences(trial);
        if (!trial.transcript().distances().farBranches().isEmpty()) {
            relaxer.relax(trial, new IslandSites(trial, sequences, landings));
            return true;
        } else if (longJumps.settle(trial)) {
            return true;
        }
        for (CodeFlow flow : trial.graphs()) {
            if (waits.add(trial, sequences, flow, MissingWaits.find(Trial.inquiry(flow)))) {
                return true;
            }
        }
        for (CodeFlow flow : trial.graphs()) {
            if (padding.add(trial, sequences, flow, Hazards.find(Trial.inquiry(flow)))) {
                return true;
            }
        }
        return false;
    }
}
