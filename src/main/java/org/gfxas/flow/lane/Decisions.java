package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps waves that run apart in step. Half the waves of a kernel often run a loop of their own, or the same loop one barrier
 * later. All leave it after the same number of trips, although that number is not known. So when one group has gone one way
 * at a test that is not known, the next group to come to the same test goes the same way.
 */
final class Decisions {
    static final Decisions NONE = new Decisions(List.of());

    /** While waves without lanes skip ahead of the others. They do not come to the same tests, so nothing is noted. */
    private static final Decisions SUSPENDED = new Decisions(List.of());

    /** When there are more, the oldest goes. */
    private static final int MOST = 4;

    private final List<Decision> pending;

    /**
     * @param test stands for the words of the instruction that has set the flag
     * @param branch at which the first waves have decided
     * @param waves those that have gone that way
     */
    private record Decision(long test, int branch, boolean isSet, int waves) {}

    private Decisions(List<Decision> pending) {
        this.pending = pending;
    }

    /** The value that other waves have taken a flag to have, if these have yet to follow them. */
    @Nullable
    Boolean find(long test, int waves) {
        for (Decision decision : pending) {
            if (decision.test == test && (decision.waves & waves) == 0) {
                return decision.isSet;
            }
        }
        return null;
    }

    /** Whether other waves have made any decision that these have not. */
    boolean leaveBehind(int waves) {
        for (Decision decision : pending) {
            if ((decision.waves & waves) == 0) {
                return true;
            }
        }
        return false;
    }

    Decisions whileLanesPart() {
        return pending.isEmpty() ? SUSPENDED : this;
    }

    /** Waves follow the oldest decision on a test. One of their own replaces that of their last time at the same branch. */
    Decisions with(long test, int branch, boolean isSet, int waves) {
        if (this == SUSPENDED) {
            return this;
        }
        List<Decision> more = new ArrayList<>();
        boolean follows = false;
        for (Decision decision : pending) {
            if (!follows && decision.test == test && (decision.waves & waves) == 0) {
                follows = true;
                more.add(new Decision(test, decision.branch, isSet, decision.waves | waves));
            } else if (decision.branch != branch || decision.waves != waves) {
                more.add(decision);
            }
        }
        if (!follows) {
            more.add(new Decision(test, branch, isSet, waves));
        }
        return new Decisions(more.subList(Math.max(more.size() - MOST, 0), more.size()));
    }

    /** Without those that no group has yet to follow. */
    Decisions openIn(Schedule schedule, boolean afterBarrier) {
        if (pending.isEmpty()) {
            return afterBarrier || schedule.running().waves() == schedule.alive() ? NONE : this;
        }
        List<Decision> open = new ArrayList<>();
        for (Decision decision : pending) {
            if ((schedule.alive() & ~decision.waves) != 0 && !schedule.straddles(decision.waves)) {
                open.add(decision);
            }
        }
        return open.isEmpty() ? NONE : new Decisions(open);
    }

    boolean isSameAs(Decisions other) {
        boolean same = pending.size() == other.pending.size();
        for (int i = 0; same && i < pending.size(); i++) {
            Decision own = pending.get(i);
            Decision theirs = other.pending.get(i);
            same = own.test == theirs.test && own.isSet == theirs.isSet && own.waves == theirs.waves;
        }
        return same;
    }
}
