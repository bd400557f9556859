package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lane.Slice;
import org.gfxas.flow.lane.Start;
import org.gfxas.flow.lane.Transfers;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.flow.lane.Unroller;
import org.gfxas.flow.timing.PlannedWaits;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;

/** The waits that accesses to LDS lack: for exactly what conflicts where the addresses are known, and else for everything. */
public final class LdsWaits {
    private final TimingQuery query;
    private final Slice slice;

    /** The waits that are planned anyway, and those that have been found. */
    private final PlannedWaits waits;

    private final List<TimingFault> found = new ArrayList<>();

    private LdsWaits(TimingQuery query, Slice slice, List<TimingFault> planned) {
        this.query = query;
        this.slice = slice;
        waits = new PlannedWaits(planned);
    }

    /** For all routines of a flow. Takes waits that will be inserted for other reasons. */
    public static List<TimingFault> find(TimingQuery query, Launch launch, List<TimingFault> planned) {
        Transfers transfers = new Transfers(query);
        if (transfers.isEmpty()) {
            return List.of();
        }
        LdsWaits search = new LdsWaits(query, new Slice(query, transfers, new BitSet()), planned);
        List<Block> unfollowed = new ArrayList<>();
        Set<Kernel> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < query.flow().routines().size(); i++) {
            Kernel kernel = query.flow().routines().get(i).kernel();
            Block entry = query.graph().entries().get(i);
            // A kernel's second entry lies on the way from its first.
            if (kernel == null
                    || (seen.add(kernel) && !search.addForKernel(entry, Start.of(kernel, launch, query.target())))) {
                unfollowed.add(entry);
            }
        }
        search.addFor(unfollowed, Start.unknown(query.target().waveSize()));
        return TimingFault.merged(search.found, query.code());
    }

    /** The largest group has the most accesses, but a small one may skip an instruction that a wait counts. */
    private boolean addForKernel(Block entry, Start start) {
        return addFor(List.of(entry), start) && (!start.isGuess() || addFor(List.of(entry), start.withItems(1)));
    }

    /** Returns false if the code cannot be followed from that start. */
    private boolean addFor(List<Block> entries, Start start) {
        UnrolledGraph graph = start.hasUnknownIds() ? null : Unroller.unroll(slice, entries, start, false);
        if (graph == null || !graph.crowded().isEmpty()) {
            return false;
        }
        // Where waves poll flags, any access may hand over any other.
        Accesses accesses = new Accesses(graph, query, Synchronisation.hasOtherMeans(query.graph(), entries, slice));
        OverlapFinder overlaps = new OverlapFinder(query.target().processor().ldsBytes(), new BitSet());
        Races.Subject subject = new Races.Subject(query, accesses, overlaps, true, start.isGuess(), waits);
        if (!Races.onAnyPath(subject).faults().isEmpty()) {
            for (TimingFault fault : Races.onPossiblePaths(subject).faults()) {
                found.add(fault);
                waits.add(fault);
            }
        }
        return true;
    }
}
