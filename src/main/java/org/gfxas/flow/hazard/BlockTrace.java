package org.gfxas.flow.hazard;

import java.util.List;
import org.gfxas.flow.timing.TimingFault;

/**
 * One run of a function's block. Each call has a copy of that block, but what the caller has left behind is gone after a few
 * instructions. From the first at which a copy has the same state, it has the same faults and the same end.
 *
 * @param states before each of the first instructions
 */
record BlockTrace(List<HazardState> states, HazardState atEnd, List<TimingFault> faults) {
    /** This only bounds the memory. A copy that has not joined by then, when every distance has run out, runs to its end. */
    static final int MOST_STATES = ActiveRows.FAR + 1;

    /** Whether a machine that has run so many instructions of a copy is in the state that this run had there. */
    boolean isJoinedBy(HazardMachine machine, int instructions) {
        return instructions < states.size() && machine.isIn(states.get(instructions));
    }
}
