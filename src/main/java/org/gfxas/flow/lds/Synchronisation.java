package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lane.Slice;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.isa.Formula.Output;

/** Tells whether waves wait for each other in other ways than at the work-group's barrier. No analysis follows those. */
final class Synchronisation {
    /** A loop that only waits has few blocks. */
    private static final int LONGEST_POLL = 16;

    private Synchronisation() {}

    static boolean hasOtherMeans(DecodedCode code, Slice slice, Accesses accesses) {
        for (Block block : accesses.graph.blocks()) {
            for (LdsAccess access : accesses.in(block)) {
                boolean mayBeFlag = access.footprint().gap == null && slice.steers(access.instruction());
                if (access.footprint().use == Output.ARRIVES || (mayBeFlag && spins(block, accesses))) {
                    return true;
                }
            }
        }
        return hasNamedBarrier(code);
    }

    private static boolean hasNamedBarrier(DecodedCode code) {
        boolean isSplit = BarrierUse.isSplitIn(code.set());
        for (int instruction = 0; isSplit && instruction < code.count(); instruction++) {
            BarrierUse use = BarrierUse.of(code, instruction);
            if (use != null && use.signals() && use.mayBeNamed()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a block soon runs again with the same addresses, with no barrier and no write to LDS on the way. */
    private static boolean spins(Block start, Accesses accesses) {
        UnrolledGraph graph = accesses.graph;
        List<Integer> near = new ArrayList<>(List.of(start.number()));
        for (int i = 0; i < near.size() && i < LONGEST_POLL; i++) {
            Block block = graph.blocks().get(near.get(i));
            for (int k = 0; k < block.out().size() && !writes(accesses.in(block)); k++) {
                int next = block.out().get(k).to();
                if (graph.turn(block).outcomes().get(k).moves().isEmpty()) {
                    break;
                } else if (next == start.number()) {
                    return true;
                } else if (!near.contains(next)) {
                    near.add(next);
                }
            }
        }
        return false;
    }

    private static boolean writes(List<LdsAccess> accesses) {
        for (LdsAccess access : accesses) {
            if (access.footprint().use == Output.WRITES) {
                return true;
            }
        }
        return false;
    }
}
