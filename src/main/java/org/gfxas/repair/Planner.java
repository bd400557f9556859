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
    boolean extend(Draft draft) {
        Landings landings = new Landings(draft);
        if (earlier != null) {
            landings.requireSameAs(earlier, draft);
        }
        earlier = landings;
        Sequences sequences = new Sequences(draft);
        if (!draft.transcript().distances().farBranches().isEmpty()) {
            relaxer.relax(draft, new IslandSites(draft, sequences, landings));
            return true;
        } else if (longJumps.settle(draft)) {
            return true;
        }
        for (CodeFlow flow : draft.graphs()) {
            if (waits.add(draft, sequences, flow, MissingWaits.find(Draft.inquiry(flow)))) {
                return true;
            }
        }
        for (CodeFlow flow : draft.graphs()) {
            if (padding.add(draft, sequences, flow, Hazards.find(Draft.inquiry(flow)))) {
                return true;
            }
        }
        return false;
    }
}
