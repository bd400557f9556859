package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.gfxas.flow.Routine;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lane.Slice;
import org.gfxas.flow.lane.Start;
import org.gfxas.flow.lane.Transfers;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.flow.lane.Unroller;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;

/** The waits that accesses to LDS lack: for exactly what conflicts where the addresses are known, and else for everything. */
public final class LdsWaits {
    private final TimingQuery query;
    private final Slice slice;

    /** The waits that are planned anyway, and after them those that have been found. */
    private final List<TimingFault> waits;

    private LdsWaits(TimingQuery query, Slice slice, List<TimingFault> planned) {
        this.query = query;
        this.slice = slice;
        waits = new ArrayList<>(planned);
    }

    /** For all routines of a flow. Takes waits that will be inserted for other reasons. */
    public static List<TimingFault> find(TimingQuery query, Launch launch, List<TimingFault> planned) {
        Transfers transfers = new Transfers(query);
        if (transfers.isEmpty()) {
            return List.of();
        }
        LdsWaits search = new LdsWaits(query, new Slice(query, transfers, new BitSet()), planned);
        List<Block> blind = new ArrayList<>();
        Set<Kernel> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < query.flow().routines().size(); i++) {
            Routine routine = query.flow().routines().get(i);
            Kernel kernel = routine.kernel();
            Block entry = query.graph().entries().get(i);
            // A kernel's second entry lies on the way from its first.
            if (kernel == null || (seen.add(kernel) && !search.addFor(entry, Start.of(kernel, launch)))) {
                blind.add(entry);
            }
        }
        Start start = Start.blind(query.target().waveSize());
        search.addFor(Unroller.unroll(search.slice, blind, start));
        return TimingFault.merged(search.waits.subList(planned.size(), search.waits.size()), query.code());
    }

    /** Returns false if the kernel cannot be followed from its start. */
    private boolean addFor(Block entry, Start start) {
        UnrolledGraph graph = start.hasUnknownIds() ? null : Unroller.unroll(slice, List.of(entry), start);
        if (graph == null || !graph.isWhole()) {
            return false;
        }
        addFor(graph);
        return true;
    }

    private void addFor(UnrolledGraph graph) {
        OverlapFinder overlaps = new OverlapFinder(query.target().processor().ldsBytes(), new BitSet());
        Races.Subject subject = new Races.Subject(query, new Accesses(graph, query), overlaps, true, waits);
        if (!Races.onAnyPath(subject).faults().isEmpty()) {
            waits.addAll(Races.onPossiblePaths(subject).faults());
        }
    }
}
