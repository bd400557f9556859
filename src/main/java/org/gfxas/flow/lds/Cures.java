package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.timing.PlannedWaits;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.isa.Counter;

/**
 * The races that have been found. The search goes on as if the cure of each stood at its place, so one cause gives one fault.
 */
final class Cures {
    private final List<TimingFault> faults = new ArrayList<>();

    private final PlannedWaits planned;
    private final PlannedWaits waits = new PlannedWaits(List.of());

    /** By the instruction before which a barrier is taken to stand, the counter of the access that it is for. */
    private final Map<Integer, Counter> barriers = new HashMap<>();

    /** The earlier instructions of races for want of a barrier. Ways that part after such a one would each find it. */
    private final BitSet unfenced = new BitSet();

    /** Takes waits that will be inserted for other reasons. */
    Cures(PlannedWaits planned) {
        this.planned = planned;
    }

    List<TimingFault> faults() {
        return faults;
    }

    boolean hasBarriers() {
        return !barriers.isEmpty();
    }

    /** Plays those that stand directly before an instruction. */
    void play(int instruction, AccessBoard board) {
        planned.play(instruction, board);
        waits.play(instruction, board);
        Counter awaited = barriers.isEmpty() ? null : barriers.get(instruction);
        if (awaited != null) {
            board.assumeBarrier(awaited);
        }
    }

    /** Whether an access had finished at a signal after all. */
    boolean finish(OpenAccess.Signal signal, Counter counter) {
        return waits.before(signal.instruction()).getOrDefault(counter, Integer.MAX_VALUE) <= signal.weakestWait();
    }

    void add(TimingFault fault) {
        faults.add(fault);
        waits.add(fault);
    }

    void addWait(Block block, Race race, Counter counter, int value) {
        add(new TimingFault(block, race.place(), race, Remedy.ofWaits(Map.of(counter, value))));
    }

    /** Takes the instruction before which the barrier is taken to stand from now on. */
    void addBarrier(Block block, Race race, int site, Counter counter) {
        barriers.putIfAbsent(site, counter);
        if (!unfenced.get(race.origin())) {
            unfenced.set(race.origin());
            faults.add(new TimingFault(block, race.place(), race, Remedy.NONE));
        }
    }
}
