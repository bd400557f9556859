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
 * island can stand does the last hop become one of the {@link LongJumps}.
 */
final class Relaxer {
    private static final String LABEL_PREFIX = ".Lrepair";

    /** In bytes, a little less than a branch reaches. */
    private static final long REACH = 32_700L * Integer.BYTES;

    /** The length of a hop leaves room for what is inserted later. One that outgrows its reach is relaxed in its turn. */
    private static final long STRIDE = 28_000L * Integer.BYTES;

    /** The last hop may be longer, which spares an island just short of the target. */
    private static final long LAST_STRIDE = 30_000L * Integer.BYTES;

    private static final long BESIDE = 256L * Integer.BYTES;

    private final Plan plan;
    private final LongJumps longJumps;
    private int labels;
    private int hops;

    /** Those of the current attempt, by place. */
    private final NavigableMap<Long, Island> islands = new TreeMap<>();

    /**
     * @param start the line after which its hops stand
     * @param labels by the place of a final target, the label of the hop that leads there
     */
    private record Island(long place, PlannedLine start, Map<Long, String> labels) {}

    Relaxer(Plan plan, LongJumps longJumps) {
        this.longJumps = longJumps;
        this.plan = plan;
    }

    void relax(Attempt attempt, IslandSites sites) {
        islands.clear();
        for (FarBranch branch : attempt.transcript().distances().farBranches()) {
            if (!attempt.repairs(branch.place())) {
                throw refusal(branch, "turn repair on for this line, or jump with s_getpc_b64 and s_setpc_b64");
            }
            relax(branch, attempt, sites);
        }
    }

    private void relax(FarBranch branch, Attempt attempt, IslandSites sites) {
        Transcript transcript = attempt.transcript();
        int entry = transcript.at(branch.place());
        PlannedLine line = attempt.line(entry, plan);
        List<Island> route = route(branch, attempt, sites);
        Island last = route.remove(route.size() - 1);
        String onward = last.labels.get(branch.target());
        if (onward == null) {
            String target = targetOf(line, transcript);
            List<PlannedLine> jump = Math.abs(branch.target() - last.place) <= REACH
                    ? List.of(PlannedLine.jumpTo(target))
                    : longJumps.plan(
                            target,
                            newLabel(transcript),
                            branch.target() > last.place,
                            transcript.ordinal(entry),
                            branch.error().text());
            onward = addHop(last, jump, branch, transcript);
        }
        for (int i = route.size() - 1; i >= 0; i--) {
            onward = addHop(route.get(i), List.of(PlannedLine.jumpTo(onward)), branch, transcript);
        }
        line.redirect(onward);
    }

    /** At least one island. The last is near the target, or has a hop to it already, or has no other in its reach. */
    private List<Island> route(FarBranch branch, Attempt attempt, IslandSites sites) {
        List<Island> route = new ArrayList<>();
        long target = branch.target();
        Island island = nextIsland(branch.place(), target, attempt, sites);
        while (island != null) {
            route.add(island);
            boolean arrived = island.labels.containsKey(target) || Math.abs(target - island.place) <= LAST_STRIDE;
            island = arrived ? null : nextIsland(island.place, target, attempt, sites);
        }
        if (route.isEmpty()) {
            route.add(islandBehind(branch, attempt, sites));
        }
        return route;
    }

    /** With nothing ahead, the jump stands beside the branch, or on its other side. */
    private Island islandBehind(FarBranch branch, Attempt attempt, IslandSites sites) {
        long ahead = Long.signum(branch.target() - branch.place()) * BESIDE;
        Island island = between(branch.place() + ahead, branch.place() - ahead, attempt, sites);
        if (island == null) {
            throw refusal(
                    branch, "repair finds no place for a jump near the branch; jump with s_getpc_b64 and s_setpc_b64");
        }
        return island;
    }

    /** Returns its label. */
    private String addHop(Island island, List<PlannedLine> jump, FarBranch branch, Transcript transcript) {
        Limit.HOPS.require(++hops, branch.error().position());
        String label = newLabel(transcript);
        plan.insertAfter(island.start, jump);
        plan.insertAfter(island.start, List.of(PlannedLine.label(label)));
        island.labels.put(branch.target(), label);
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
    private @Nullable Island nextIsland(long from, long target, Attempt attempt, IslandSites sites) {
        long sign = Long.signum(target - from);
        long half = from + sign * STRIDE / 2;
        long full = from + sign * STRIDE;
        Island island = between(half, full, attempt, sites);
        island = island != null ? island : between(from, half, attempt, sites);
        return island != null || Math.abs(target - from) <= REACH
                ? island
                : between(full, from + sign * REACH, attempt, sites);
    }

    private @Nullable Island between(long near, long far, Attempt attempt, IslandSites sites) {
        Map.Entry<Long, Island> known = near < far ? islands.floorEntry(far) : islands.ceilingEntry(far);
        if (known != null && (near < far ? known.getKey() > near : known.getKey() < near)) {
            return known.getValue();
        }
        IslandSites.Site site = sites.best(near, far);
        if (site == null) {
            return null;
        }
        if (!islands.containsKey(site.place())) {
            islands.put(site.place(), new Island(site.place(), build(site, attempt), new HashMap<>()));
        }
        return islands.get(site.place());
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
