package org.gfxas.flow.lane;

import java.util.List;

/** An instruction's computations, and its last run. In a loop most instructions meet the same values again, and need not run. */
final class BoundInstruction {
    private static final Content[] NOTHING = {};

    record Content(int register, LaneValue value) {}

    final List<Computation> computations;

    /** The waves of its last run; 0 before the first. */
    int running;

    Content[] reads = NOTHING;
    Content[] writes = NOTHING;

    BoundInstruction(List<Computation> computations) {
        this.computations = computations;
    }

    /** Whether these waves would now read and write the same. */
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    boolean wouldRepeat(LaneMachine machine, int waves) {
        for (Content read : reads) {
            if (machine.get(read.register) != read.value) {
                return false;
            }
        }
        return waves == running;
    }
}
