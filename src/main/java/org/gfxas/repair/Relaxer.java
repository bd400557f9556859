package org.gfxas.repair;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.object.Distances.FarBranch;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.Text;
import org.jspecify.annotations.Nullable;

/**
 * Leads each branch that is too far over <em>islands</em> of jumps, which lie between the source's instructions:
 *
 * <pre>
 *   s_cbranch_scc1 .Lrepair1     // was: s_cbranch_scc1 far
 *   ...
 *   s_branch .Lrepair0           // the code that runs into the island steps over it
 * .Lrepair1:
 *   s_branch far
 * .Lrepair0:
 * </pre>
 *
 * Unlike a jump through {@code s_setpc_b64}, this needs no register and leaves {@code scc} alone, on every target and for
 * every kind of branch. A call keeps its return address too. Branches to one target share their hops. Only where no
 * chain of islands arrives does the branch go to one of the {@link LongJumps}, which stands beside it.
 */
final class Relaxer {
    private static final String LABEL_PREFIX = ".Lrepair";

    /** In bytes, a little less than a branch reaches. */
    private static final long REACH = 32_700L * Integer.BYTES;

    /** The length of a hop leaves room for what is inserted later. One that outgrows its reach is relaxed in its turn. */
    private static final long STRIDE = 28_000L * Integer.BYTES;

    /** The last hop may be longer, which spares an island just short of the target. */
    private static final long LAST_STRIDE = 30_000L * Integer.BYTES;

    private final Plan plan;
    private final LongJumps longJumps;
    private final Insertions insertions;
    private int labels;
    private int hops;

    /** Those of the current attempt, by place. */
    private final NavigableMap<Long, Island> islands = new TreeMap<>();

    /** By the place of a target, the latest long jump to it. */
    private final Map<Long, Hop> longHops = new HashMap<>();

    /** It adds nothing to the plan until it gets a hop. */
    private static final class Island {
        final IslandSites.Site site;

        /** By the place of a final target, the label of the hop that leads there. */
        final Map<Long, String> labels = new HashMap<>();

        /** The line after which its hops stand. */
        @Nullable
        PlannedLine start;

        Island(IslandSites.Site site) {
            this.site = site;
        }
    }

    private record Hop(long place, String label) {}

    Relaxer(Plan plan, LongJumps longJumps, Insertions insertions) {
        this.insertions = insertions;
        this.longJumps = longJumps;
        this.plan = plan;
    }

    void relax(Attempt attempt, IslandSites sites) {
        islands.clear();
        longHops.clear();
        for (FarBranch branch : attempt.transcript().distances().farBranches()) {
            if (!attempt.repairs(branch.place())) {
                throw refusal(branch, "turn repair on for this line, or jump with s_getpc_b64 and s_setpc_b64");
            }
            relax(branch, attempt, sites);
        }
    }

    private void relax(FarBranch branch, Attempt attempt, IslandSites sites) {
        Transcript transcript = attempt.transcript();
        PlannedLine line = attempt.line(transcript.at(branch.place()), plan);
        List<Island> route = route(branch, sites);
        if (route.isEmpty()) {
            line.redirect(longHop(branch, line, attempt, sites));
            return;
        }
        String onward = route.get(route.size() - 1).labels.get(branch.target());
        int hopsNeeded = onward == null ? route.size() : route.size() - 1;
        onward = onward == null ? targetOf(line, transcript) : onward;
        for (int i = hopsNeeded - 1; i >= 0; i--) {
            onward = addHop(route.get(i), List.of(PlannedLine.jumpTo(onward)), branch, attempt);
            route.get(i).labels.put(branch.target(), onward);
        }
        line.redirect(onward);
    }

    /** Islands of which the last reaches the target or has a hop to it already. Empty if there is no such chain. */
    private List<Island> route(FarBranch branch, IslandSites sites) {
        List<Island> route = new ArrayList<>();
        long target = branch.target();
        long reached = branch.place();
        for (Island island = nextIsland(reached, target, sites);
                island != null;
                island = nextIsland(reached, target, sites)) {
            route.add(island);
            reached = island.site.place();
            if (island.labels.containsKey(target) || Math.abs(target - reached) <= LAST_STRIDE) {
                return route;
            }
        }
        return Math.abs(target - reached) <= REACH ? route : List.of();
    }

    /** Returns the label of a long jump. It stands in the branch's own function, whose count of SGPRs then covers it. */
    private String longHop(FarBranch branch, PlannedLine line, Attempt attempt, IslandSites sites) {
        Hop known = longHops.get(branch.target());
        if (known != null
                && Math.abs(known.place - branch.place()) <= STRIDE
                && attempt.inOneFunction(known.place, branch.place())) {
            return known.label;
        }
        Transcript transcript = attempt.transcript();
        IslandSites.Site site = sites.beside(transcript.at(branch.place()));
        if (site == null) {
            throw refusal(
                    branch, "repair finds no place for a jump near the branch; jump with s_getpc_b64 and s_setpc_b64");
        }
        List<PlannedLine> jump = longJumps.plan(branch, targetOf(line, transcript), newLabel(transcript), attempt);
        String label = addHop(islandAt(site), jump, branch, attempt);
        longHops.put(branch.target(), new Hop(transcript.place(site.entry()), label));
        return label;
    }

    /** Returns its label. */
    private String addHop(Island island, List<PlannedLine> jump, FarBranch branch, Attempt attempt) {
        Limit.HOPS.require(++hops, branch.error().position());
        PlannedLine start = island.start != null ? island.start : build(island.site, attempt);
        island.start = start;
        String label = newLabel(attempt.transcript());
        plan.insertAfter(start, jump);
        plan.insertAfter(start, List.of(PlannedLine.label(label)));
        Transcript transcript = attempt.transcript();
        insertions.add(
                transcript.ordinal(island.site.entry()),
                island.site.merit() == IslandSites.Merit.FREE,
                jump,
                Text.of("a branch that cannot reach its target goes over this jump"),
                List.of(new Insertions.Reason(
                        transcript.ordinal(transcript.at(branch.place())), Text.of("the branch is here"))));
        return label;
    }

    private String targetOf(PlannedLine branch, Transcript transcript) {
        String name = branch.target();
        if (name == null) {
            name = newLabel(transcript);
            branch.nameTarget(name);
        }
        return name;
    }

    /** An island in the far half of a stride if that can be, and else any that is a step towards the target. */
    private @Nullable Island nextIsland(long from, long target, IslandSites sites) {
        long sign = Long.signum(target - from);
        long half = from + sign * STRIDE / 2;
        long full = from + sign * STRIDE;
        Island island = between(half, full, sites);
        island = island != null ? island : between(from, half, sites);
        return island != null || Math.abs(target - from) <= REACH ? island : between(full, from + sign * REACH, sites);
    }

    private @Nullable Island between(long near, long far, IslandSites sites) {
        Map.Entry<Long, Island> known = near < far ? islands.floorEntry(far) : islands.ceilingEntry(far);
        if (known != null && (near < far ? known.getKey() > near : known.getKey() < near)) {
            return known.getValue();
        }
        IslandSites.Site site = sites.best(near, far);
        return site == null ? null : islandAt(site);
    }

    private Island islandAt(IslandSites.Site site) {
        return islands.computeIfAbsent(site.place(), place -> new Island(site));
    }

    /** Returns the line after which hops can stand. */
    private PlannedLine build(IslandSites.Site site, Attempt attempt) {
        if (site.merit() == IslandSites.Merit.FREE) {
            return attempt.line(site.entry(), plan);
        }
        int ordinal = attempt.transcript().ordinal(site.entry());
        String past = newLabel(attempt.transcript());
        PlannedLine step = PlannedLine.jumpTo(past);
        plan.insertBefore(ordinal, plan.start(ordinal), List.of(step, PlannedLine.label(past)));
        insertions.add(
                ordinal, false, List.of(step), Text.of("the code steps over the jumps for far branches"), List.of());
        return step;
    }

    /** The source may be the edited output of an earlier repair. */
    private String newLabel(Transcript transcript) {
        String name = LABEL_PREFIX + labels++;
        while (transcript.hasSymbol(name)) {
            name = LABEL_PREFIX + labels++;
        }
        return name;
    }

    private static SourceError refusal(FarBranch branch, String cure) {
        return new SourceError(branch.error().position(), branch.error().text() + "; " + cure);
    }
}
