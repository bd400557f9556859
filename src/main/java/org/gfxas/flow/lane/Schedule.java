package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.graph.Block;
import org.jspecify.annotations.Nullable;

/**
 * Where each wave is. Waves at one place run together. Of several groups the earliest in the graph runs first, so those that a
 * branch has parted meet again where their ways do. A group at a barrier waits until no other can run.
 */
final class Schedule {
    static final Schedule ENDED = new Schedule(List.of());

    /** Those that can run come first, and then the order is that of their places. */
    private final List<Group> groups;

    /** Waves that are about to run a segment. */
    record Group(Segment at, int waves, boolean isBlocked) {
        int compareTo(Group other) {
            return isBlocked != other.isBlocked ? Boolean.compare(isBlocked, other.isBlocked) : at.compareTo(other.at);
        }
    }

    private Schedule(List<Group> groups) {
        this.groups = groups;
    }

    boolean hasEnded() {
        return groups.isEmpty();
    }

    /** The group whose turn it is. */
    Group running() {
        return groups.get(0);
    }

    /** The waves that have not ended. */
    int alive() {
        int waves = 0;
        for (Group group : groups) {
            waves |= group.waves;
        }
        return waves;
    }

    /** Whether some group has waves both inside and outside a set. */
    boolean straddles(int waves) {
        for (Group group : groups) {
            if ((group.waves & waves) != 0 && (group.waves & ~waves) != 0) {
                return true;
            }
        }
        return false;
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (Group group : groups) {
            blocks.add(group.at.block);
        }
        return blocks;
    }

    /** What any of the groups needs. */
    Demand demand() {
        Demand all = Demand.NONE;
        for (Group group : groups) {
            all = all.union(group.at.demand);
        }
        return all;
    }

    Schedule withoutRunning() {
        return groups.size() == 1 ? ENDED : new Schedule(groups.subList(1, groups.size()));
    }

    /** With no place, the waves have ended. */
    Schedule with(@Nullable Segment at, int waves, boolean isBlocked) {
        if (at == null || waves == 0) {
            return this;
        }
        List<Group> more = new ArrayList<>(groups);
        Group added = new Group(at, waves, isBlocked);
        int index = 0;
        while (index < more.size() && more.get(index).compareTo(added) < 0) {
            index++;
        }
        if (index < more.size() && more.get(index).compareTo(added) == 0) {
            added = new Group(at, waves | more.remove(index).waves, isBlocked);
        }
        more.add(index, added);
        return new Schedule(more);
    }

    /** Whether all waves that have not ended wait at a barrier. */
    boolean isBarrierComplete() {
        return !hasEnded() && running().isBlocked;
    }

    Schedule released() {
        List<Group> free = new ArrayList<>();
        for (Group group : groups) {
            free.add(new Group(group.at, group.waves, false));
        }
        return new Schedule(free);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Schedule schedule) || schedule.groups.size() != groups.size()) {
            return false;
        }
        for (int i = 0; i < groups.size(); i++) {
            Group theirs = schedule.groups.get(i);
            if (groups.get(i).compareTo(theirs) != 0 || groups.get(i).waves != theirs.waves) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Group group : groups) {
            hash = 8191 * (8191 * (31 * hash + group.waves) + group.at.block.number()) + group.at.first;
        }
        return hash;
    }
}
