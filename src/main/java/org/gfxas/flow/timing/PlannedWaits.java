package org.gfxas.flow.timing;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.isa.Counter;

/** The waits in the remedies of some faults, for an analysis that goes on as if they stood in the code. */
public final class PlannedWaits {
    private final BitSet places = new BitSet();
    private final Map<Integer, Remedy> remedies = new HashMap<>();

    public PlannedWaits(List<TimingFault> faults) {
        for (TimingFault fault : faults) {
            add(fault);
        }
    }

    public void add(TimingFault fault) {
        add(fault.instruction(), fault.remedy());
    }

    public void add(int instruction, Remedy remedy) {
        places.set(instruction);
        remedies.put(instruction, remedy.max(remedies.getOrDefault(instruction, Remedy.NONE)));
    }

    /** Those that stand directly before an instruction. */
    public Map<Counter, Integer> before(int instruction) {
        return places.get(instruction)
                ? remedies.getOrDefault(instruction, Remedy.NONE).waits()
                : Map.of();
    }

    public void play(int instruction, WaitEffects.Target target) {
        if (!places.isEmpty() && places.get(instruction)) {
            for (Map.Entry<Counter, Integer> wait : before(instruction).entrySet()) {
                target.await(wait.getKey(), wait.getValue());
            }
        }
    }
}
