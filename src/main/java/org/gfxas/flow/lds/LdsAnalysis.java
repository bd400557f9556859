package org.gfxas.flow.lds;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lane.Slice;
import org.gfxas.flow.lane.Start;
import org.gfxas.flow.lane.Transfers;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.flow.lane.Unroller;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Traffic;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.jspecify.annotations.Nullable;

/**
 * What one kernel can be shown to do with LDS. The first try is cheap, and clears most kernels. Only one that looks wrong is
 * tried again: with the data of its writes if two of them meet, and then with the tests on its paths.
 */
public final class LdsAnalysis {
    /** The access that goes farthest past the LDS, and the byte after it; 0 if its address is not known. */
    public record Overrun(int instruction, long end) {}

    private final TimingQuery query;
    private final DecodedCode code;
    private final Transfers transfers;
    private final LdsBounds bounds;
    private final Start largest;

    private Slice slice;
    private Start start;
    private boolean judgesWaves;

    // Both are null if the work has met its bound.
    private @Nullable Accesses accesses;
    private @Nullable Races races;

    private LdsAnalysis(TimingQuery query, Transfers transfers, LdsBounds bounds, Start largest) {
        this.query = query;
        this.transfers = transfers;
        this.bounds = bounds;
        this.largest = largest;
        code = query.code();
        start = largest;
        slice = new Slice(query, transfers, false);
        if (!search()) {
            slice = new Slice(query, transfers, true);
            search();
        }
    }

    /** Null for a kernel that never goes to LDS. */
    public static @Nullable LdsAnalysis of(TimingQuery query, CodeObject object, Kernel kernel, Launch launch) {
        Transfers transfers = new Transfers(query);
        if (transfers.isEmpty()) {
            return null;
        }
        return new LdsAnalysis(query, transfers, LdsBounds.of(object, kernel, launch), Start.of(kernel, launch));
    }

    public LdsBounds bounds() {
        return bounds;
    }

    public TimingFault.@Nullable Report races() {
        return races;
    }

    /** False if a bound on work has cut it short. */
    public boolean isComplete() {
        return races != null && races.isComplete();
    }

    public @Nullable Overrun overrun() {
        Overrun farthest = null;
        for (Block block : accesses == null ? List.<Block>of() : accesses.graph.blocks()) {
            for (LdsAccess access : reachedIn(block)) {
                long end = bounds.overrun(access.footprint());
                boolean isAny = bounds.isEmpty() && (access.footprint().gap == null ? end > 0 : mustBeLds(access));
                if ((end > 0 || isAny) && (farthest == null || end > farthest.end)) {
                    farthest = new Overrun(access.instruction(), end);
                }
            }
        }
        return farthest;
    }

    /** Whether every access is known, for any launch, and none goes past so many bytes. */
    public boolean staysWithin(long bytes) {
        boolean stays = isComplete() && start.size().items() == largest.size().items();
        for (Block block : accesses == null ? List.<Block>of() : accesses.graph.blocks()) {
            for (LdsAccess access : reachedIn(block)) {
                stays &= bounds.staysWithin(access.footprint(), bytes);
            }
        }
        return stays;
    }

    /** By instruction, why an access was not checked in full. */
    public Map<Integer, Gap> gaps() {
        Gap ofAll =
                !judgesWaves ? Gap.ORDER : start.size().items() < largest.size().items() ? Gap.GROUP_SIZE : null;
        Map<Integer, Gap> gaps = new TreeMap<>();
        for (Block block : accesses == null ? List.<Block>of() : accesses.graph.blocks()) {
            for (LdsAccess access : reachedIn(block)) {
                if (access.footprint().gap != null) {
                    gaps.put(access.instruction(), access.footprint().gap);
                } else if (ofAll != null) {
                    gaps.putIfAbsent(access.instruction(), ofAll);
                }
            }
        }
        return gaps;
    }

    private boolean mustBeLds(LdsAccess access) {
        return access.footprint().traffic != Traffic.FLAT;
    }

    private List<LdsAccess> reachedIn(Block block) {
        return accesses == null || (races != null && !races.reaches(block)) ? List.of() : accesses.in(block);
    }

    /** Returns false if it has stopped for want of the data that is written. */
    private boolean search() {
        races = null;
        accesses = unroll(largest);
        if (accesses != null && largest.isGuess()) {
            OverlapFinder overlaps = new OverlapFinder(bounds.limit());
            int items = WorkgroupGuess.fitting(accesses, largest.size().items(), bounds, overlaps);
            if (overlaps.wantsData()) {
                return false;
            }
            accesses = items < largest.size().items() ? unroll(largest.withItems(items)) : accesses;
        }
        if (accesses == null) {
            return true;
        }
        judgesWaves = !Synchronisation.hasOtherMeans(code, slice, accesses);
        Races.Subject subject = new Races.Subject(query, accesses, bounds.limit(), judgesWaves, List.of());
        races = Races.onAnyPath(subject);
        if (!races.wantsData() && (!races.faults().isEmpty() || overrun() != null)) {
            races = Races.onPossiblePaths(subject);
        }
        return !races.wantsData();
    }

    private @Nullable Accesses unroll(Start from) {
        start = from;
        UnrolledGraph graph = Unroller.unroll(slice, query.graph().entries().subList(0, 1), from);
        return graph == null ? null : new Accesses(graph, query);
    }
}
