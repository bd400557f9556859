package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state in which the work-group comes to a {@link Schedule}, and what happens when its next group runs from there. */
final class Visit implements Comparable<Visit> {
    /** All visits of one schedule, and the registers that their states hold. */
    static final class Place {
        final Schedule schedule;
        final int[] addressRegisters;
        final int[] otherRegisters;
        final List<Visit> visits = new ArrayList<>(2);

        /** Whether it has been reached in more states than are kept apart, or after all work was spent. No way is then followed on from it. */
        boolean isCrowded;

        Place(Schedule schedule) {
            this.schedule = schedule;
            Demand.Registers registers = schedule.demand().registers();
            addressRegisters = registers.forAddresses();
            otherRegisters = registers.others();
        }
    }

    final Place place;
    final LaneValue[] addresses;
    final LaneValue[] others;
    final Decisions decisions;

    /** The visit that first led here. */
    final @Nullable Visit parent;

    /** At the head of a loop, the visit of the trip before, and how many trips have gone before. */
    @Nullable
    Visit previousTrip;

    int trips;

    /** At the head of a loop, how many trips lie between those that may be joined; else 0. */
    int period;

    /** Keeps apart the trips of a loop whose count is known; 0 elsewhere. */
    int lap;

    /** The order in which visits were added. */
    final int serial;

    /** Its node in the {@link UnrolledGraph}, once it has one. */
    int node = -1;

    int predecessors;
    boolean isQueued;

    // What its last run has found.
    List<Transfer> transfers = List.of();
    List<Exit> exits = List.of();
    boolean mayPart;

    /** Whether it ends with a branch that is not known. */
    boolean forks;

    /**
     * @param target null where nothing of interest can come any more
     * @param released the waves that then go on from a barrier, if it is complete
     */
    record Exit(List<Move> moves, int released, @Nullable Visit target) {}

    /** Takes the state from a machine. */
    Visit(Place place, LaneMachine machine, Decisions decisions, @Nullable Visit parent, int serial) {
        this.serial = serial;
        this.place = place;
        this.decisions = decisions;
        this.parent = parent;
        addresses = valuesOf(place.addressRegisters, machine);
        others = valuesOf(place.otherRegisters, machine);
    }

    Schedule.Group running() {
        return place.schedule.running();
    }

    void loadInto(LaneMachine machine) {
        machine.reset(running().waves(), place.schedule.alive());
        for (int i = 0; i < addresses.length; i++) {
            machine.set(place.addressRegisters[i], addresses[i]);
        }
        for (int i = 0; i < others.length; i++) {
            machine.set(place.otherRegisters[i], others[i]);
        }
    }

    /** Whether it leads to the same addresses as another visit of its place. */
    boolean matches(Visit other) {
        return lap == other.lap && decisions.isSameAs(other.decisions) && Arrays.equals(addresses, other.addresses);
    }

    /** Whether each register that has all bits or none in one of the two has the same in the other. */
    boolean hasFlagsOf(Visit other) {
        for (int i = 0; i < others.length; i++) {
            if ((others[i].isFlag() || other.others[i].isFlag()) && !others[i].equals(other.others[i])) {
                return false;
            }
        }
        return true;
    }

    /** Makes it stand for another visit of its place too. Returns whether that has changed it. */
    boolean absorb(Visit other, LaneArithmetic arithmetic, boolean widens) {
        boolean changed = join(addresses, other.addresses, arithmetic, widens);
        return join(others, other.others, arithmetic, widens) || changed;
    }

    @Override
    public int compareTo(Visit other) {
        int order = running().at().compareTo(other.running().at());
        return order != 0 ? order : Integer.compare(serial, other.serial);
    }

    @SuppressWarnings("ReferenceEquality") // That is how a join says that nothing changed.
    private static boolean join(LaneValue[] known, LaneValue[] arriving, LaneArithmetic arithmetic, boolean widens) {
        boolean changed = false;
        for (int i = 0; i < known.length; i++) {
            LaneValue joined = arithmetic.join(known[i], arriving[i], widens);
            changed |= joined != known[i];
            known[i] = joined;
        }
        return changed;
    }

    private static LaneValue[] valuesOf(int[] registers, LaneMachine machine) {
        LaneValue[] values = new LaneValue[registers.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = machine.get(registers[i]);
        }
        return values;
    }
}
