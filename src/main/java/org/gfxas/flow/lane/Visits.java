package org.gfxas.flow.lane;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.gfxas.flow.graph.Loops;
import org.jspecify.annotations.Nullable;

/**
 * Decides which states at a place are kept apart, and which become one {@link Visit}. Those with other addresses stay apart.
 * Values that only lead to branches are joined, as in any pass. Loops need more:
 *
 * <ul>
 *   <li>One whose tests are all known is followed trip by trip, so that it is left in the right state.
 *   <li>In any other, addresses may move on for ever, and nobody knows where the real loop stops. So its first two trips stay
 *       exact, and each later one is joined with every fourth after it. That keeps {@code k & 1} and {@code k & 3}.
 *   <li>Where a trip has no access that is known, there is nothing to keep apart, so the later trips become one.
 * </ul>
 */
final class Visits {
    private static final int MOST_COUNTED_TRIPS = 32;
    private static final int EXACT_TRIPS = 2;
    private static final int PERIOD = 4;

    /** A place with so many visits is {@linkplain Visit.Place#isCrowded crowded}. */
    private static final int MOST_VISITS = 64;

    /** How much is kept apart. */
    enum Detail {
        /** Nothing, so that the work is that of any pass. */
        NONE,
        ADDRESSES,
        /** Also masks of all lanes and of none, in which compilers remember the way that a path has come. */
        FLAGS
    }

    private final Loops loops;
    private final LaneMachine machine;
    private final Detail detail;
    private final Map<Schedule, Visit.Place> places = new HashMap<>();
    private final PriorityQueue<Visit> queue = new PriorityQueue<>();
    private int serials;
    private boolean countsTrips = true;
    private long steps;

    Visits(Loops loops, LaneMachine machine, Detail detail) {
        this.loops = loops;
        this.machine = machine;
        this.detail = detail;
    }

    /** The earliest visit that has yet to run with its present state. */
    @Nullable
    Visit next() {
        Visit visit = queue.poll();
        while (visit != null && (visit.predecessors == 0 || visit.place.isCrowded)) {
            visit = queue.poll();
        }
        if (visit != null) {
            visit.isQueued = false;
        }
        return visit;
    }

    /** The work that it has done. */
    long steps() {
        return steps;
    }

    /** From now on, all loops are taken as if their count were not known. */
    void stopCounting() {
        countsTrips = false;
    }

    /**
     * The visit that stands for the machine's state.
     *
     * @param repeats whether the way there has gone round a loop
     */
    Visit arrive(@Nullable Visit from, Schedule schedule, Decisions decisions, boolean repeats) {
        Visit.Place place = places.get(schedule);
        if (place == null) {
            place = new Visit.Place(schedule);
            places.put(schedule, place);
        }
        Visit arriving = new Visit(place, machine, decisions, from, ++serials);
        if (repeats) {
            countTrips(arriving);
        } else if (from != null && from.lap != 0 && loops.around(from.running().at().block) != null) {
            arriving.lap = from.lap;
        }
        Visit known = standIn(arriving);
        if (known == null) {
            known = arriving;
            place.visits.add(arriving);
            place.isCrowded |= place.visits.size() == MOST_VISITS;
            enqueue(arriving);
        } else if (!place.isCrowded && known.absorb(arriving, machine.arithmetic, repeats)) {
            enqueue(known);
        }
        known.predecessors++;
        return known;
    }

    /** Drops the visits to which only these exits led. */
    void release(List<Visit.Exit> exits) {
        if (exits.isEmpty()) {
            return;
        }
        ArrayDeque<Visit.Exit> pending = new ArrayDeque<>(exits);
        while (!pending.isEmpty()) {
            Visit target = pending.pop().target();
            if (target != null && --target.predecessors == 0) {
                target.place.visits.remove(target);
                pending.addAll(target.exits);
            }
        }
    }

    /** Looks back along the way for the trip before. */
    private void countTrips(Visit arriving) {
        boolean isCounted = countsTrips;
        boolean isSeen = false;
        for (Visit earlier = arriving.parent; earlier != null; earlier = earlier.parent, steps++) {
            isCounted &=
                    !earlier.forks || !loops.isControlledBy(earlier.running().at().block);
            for (int i = 0; i < earlier.transfers.size() && !isSeen; i++) {
                isSeen = earlier.transfers
                        .get(i)
                        .isKnownIn(machine.waves.firstItem(
                                Waves.first(earlier.running().waves())));
            }
            if (earlier.place == arriving.place) {
                arriving.previousTrip = earlier;
                arriving.trips = earlier.trips + 1;
                arriving.lap = isCounted && arriving.trips < MOST_COUNTED_TRIPS ? arriving.serial : 0;
                arriving.period = isSeen ? PERIOD : 1;
                return;
            }
        }
    }

    /** The visit into which a new one goes, if any. */
    private @Nullable Visit standIn(Visit arriving) {
        List<Visit> visits = arriving.place.visits;
        if (!visits.isEmpty() && (detail == Detail.NONE || arriving.place.isCrowded)) {
            return visits.get(0);
        }
        for (Visit visit : visits) {
            if (visit.matches(arriving) && (detail != Detail.FLAGS || visit.hasFlagsOf(arriving))) {
                return visit;
            }
        }
        int exact = Math.min(EXACT_TRIPS, arriving.period);
        Visit earlier =
                arriving.lap == 0 && arriving.period > 0 && arriving.trips >= exact + arriving.period ? arriving : null;
        for (int i = 0; i < arriving.period && earlier != null; i++) {
            earlier = earlier.previousTrip;
        }
        return earlier != null && earlier.predecessors > 0 ? earlier : null;
    }

    private void enqueue(Visit visit) {
        if (!visit.isQueued) {
            visit.isQueued = true;
            queue.add(visit);
        }
    }
}
