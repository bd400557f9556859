package org.gfxas.assemble.object;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.kernel.Damage;
import org.gfxas.kernel.OffsetKey;

/** What repair must know of the distances that an object holds. Places are {@link OffsetKey}s. */
public final class Distances {
    final List<FarBranch> farBranches = new ArrayList<>();
    final List<Long> relativeLiterals = new ArrayList<>();
    final List<Pointer> pointers = new ArrayList<>();

    /** A place in code that data or a {@code .reloc} names, as {@code .quad k+12} does. */
    public record Pointer(long target, int position) {}

    /**
     * A branch to a label that it cannot reach. Its offset is left 0.
     *
     * @param error says how far the target is, and names no cure
     */
    public record FarBranch(long place, long target, Message error) {}

    public List<FarBranch> farBranches() {
        return farBranches;
    }

    /** The places of the literals that may count from themselves, as {@code table@rel32@lo+4} does. */
    public List<Long> relativeLiterals() {
        return relativeLiterals;
    }

    /** In an order that no insertion changes. */
    public List<Pointer> pointers() {
        return pointers;
    }

    /** A source with errors is not repaired, so its far branches stay holes. */
    public void addHolesTo(Damage damage) {
        for (FarBranch branch : farBranches) {
            damage.addHole(OffsetKey.section(branch.place), OffsetKey.offset(branch.place));
        }
    }
}
