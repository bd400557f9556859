package org.gfxas.flow.lds;

import java.util.List;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lane.Waves;
import org.gfxas.isa.Formula.Output;
import org.gfxas.metadata.KernelMetadata;

/**
 * Tells for how many work-items a kernel can have been written, where only the most that it allows is known. That is often just a
 * compiler's default. With {@code float t[256]} and {@code t[id] = x}, work-item 256 would leave the array; with {@code t[id &
 * 255] = x} it would take the place of work-item 0. And if {@code t[id + 64] = y} follows, so would work-item 64.
 */
final class WorkgroupGuess {
    private WorkgroupGuess() {}

    /** Takes the accesses of so many work-items, and returns how many of them to keep. */
    static int fitting(Accesses accesses, int items, LdsBounds bounds, OverlapFinder overlaps) {
        Waves waves = accesses.graph.waves();
        int fitting = items;
        // A kernel that asks for all the LDS there is, or for none, tells nothing by that.
        boolean sizeTells = bounds.declared() > 0 && bounds.declared() < bounds.mostOfProcessor();
        for (LdsAccess access : sizeTells ? accesses.all() : List.<LdsAccess>of()) {
            fitting = Math.min(fitting, Math.max(bounds.firstStrayItem(access.footprint()), 1));
        }
        // Then nothing speaks for the default. A kernel with more waves has all the races of its first two.
        fitting = fitting == KernelMetadata.LARGEST_WORKGROUP ? 2 * waves.size() : fitting;
        LdsAccess previous = null;
        for (Block block : accesses.graph.blocks()) {
            for (LdsAccess access : accesses.in(block)) {
                boolean writes = access.footprint().use == Output.WRITES;
                fitting = writes ? apart(access, access, waves, fitting, overlaps) : fitting;
                fitting = writes && previous != null ? apart(previous, access, waves, fitting, overlaps) : fitting;
                previous = writes ? access : null;
            }
            previous = accesses.graph.turn(block).endsAtBarrier() ? null : previous;
        }
        return fitting;
    }

    /** The most whole waves among so many work-items, in items, in which two writes do not meet. */
    private static int apart(LdsAccess one, LdsAccess other, Waves waves, int items, OverlapFinder overlaps) {
        int fitting = items;
        while (fitting > waves.size()) {
            int some = new Waves((fitting + waves.size() - 1) / waves.size(), waves.size()).all();
            if (overlaps.betweenWaves(one, some, other, some) == null) {
                break;
            }
            fitting = fitting - 1 & -waves.size();
        }
        return fitting;
    }
}
