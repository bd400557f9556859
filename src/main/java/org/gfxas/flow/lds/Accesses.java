package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lane.LaneValue;
import org.gfxas.flow.lane.Transfer;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.flow.lane.Waves;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.Traffic;
import org.jspecify.annotations.Nullable;

/** The accesses to LDS in each block of an unrolled graph. */
final class Accesses {
    /** A greater size comes of a descriptor that makes no sense. */
    private static final long LARGEST = 1 << 24;

    final UnrolledGraph graph;

    private final DecodedCode code;
    private final boolean doubtsAll;
    private final boolean withUncertainLanes;
    private final List<List<LdsAccess>> byBlock = new ArrayList<>();

    // Lists as keys, since a record's own equals would cost each run the time to link it.
    private final Map<List<Object>, AddressPattern> patterns = new HashMap<>();
    private final Map<List<Object>, Footprint> footprints = new HashMap<>();

    /** Takes whether no address is to be trusted. */
    Accesses(UnrolledGraph graph, TimingQuery query, boolean doubtsAll) {
        this.doubtsAll = doubtsAll;
        this.graph = graph;
        code = query.code();
        withUncertainLanes = !query.assumes(Assumption.UNKNOWN_ADDRESSES_DIFFER);
        for (Block block : graph.blocks()) {
            UnrolledGraph.Turn turn = graph.turn(block);
            List<LdsAccess> accesses = new ArrayList<>();
            for (Transfer transfer : turn.transfers()) {
                add(transfer, turn, accesses);
            }
            byBlock.add(accesses);
        }
    }

    /** In the order of their instructions. */
    List<LdsAccess> in(Block block) {
        return byBlock.get(block.number());
    }

    List<LdsAccess> all() {
        List<LdsAccess> all = new ArrayList<>();
        for (List<LdsAccess> inBlock : byBlock) {
            all.addAll(inBlock);
        }
        return all;
    }

    /** One that does the same to bytes that are not known. */
    Footprint blurred(Footprint footprint) {
        return unknown(footprint.use, footprint.traffic, Gap.ADDRESS);
    }

    /** Each wave has its own descriptor for a tensor, so sizes may differ. */
    private void add(Transfer transfer, UnrolledGraph.Turn turn, List<LdsAccess> accesses) {
        Traffic traffic = code.traffic(transfer.instruction());
        for (int rest = turn.waves(); rest != 0; ) {
            long size = sizeIn(transfer, Waves.first(rest));
            int alike = 0;
            for (int others = rest; others != 0; others &= others - 1) {
                alike |= sizeIn(transfer, Waves.first(others)) == size ? others & -others : 0;
            }
            rest &= ~alike;
            if (doubtsAll || turn.isDoubtful() || size < 0) {
                Footprint unknown = unknown(transfer.use(), traffic, size < 0 ? Gap.ADDRESS : Gap.PATH);
                accesses.add(new LdsAccess(transfer.instruction(), unknown, null));
                continue;
            }
            AddressPattern pattern = pattern(transfer.address(), transfer.lanes(), alike);
            for (int offset : transfer.offsets()) {
                Gap gap = size == 0 ? null : pattern.gap;
                Footprint footprint = footprint(pattern, offset, (int) size, transfer.use(), traffic, gap);
                accesses.add(new LdsAccess(transfer.instruction(), footprint, transfer.data()));
            }
        }
    }

    /** -1 if it is not known. */
    private long sizeIn(Transfer transfer, int wave) {
        int item = graph.waves().firstItem(wave);
        return transfer.size().unknown(item) != 0 || transfer.size().bits(item) > LARGEST
                ? -1
                : transfer.size().bits(item);
    }

    private Footprint unknown(Output use, Traffic traffic, Gap gap) {
        return footprint(pattern(LaneValue.ZERO, LaneValue.ZERO, 0), 0, 0, use, traffic, gap);
    }

    private AddressPattern pattern(LaneValue address, LaneValue lanes, int waves) {
        List<Object> key = List.of(address, lanes, waves);
        AddressPattern pattern = patterns.get(key);
        if (pattern == null) {
            pattern = new AddressPattern(patterns.size(), address, lanes, waves, graph.waves(), withUncertainLanes);
            patterns.put(key, pattern);
        }
        return pattern;
    }

    private Footprint footprint(
            AddressPattern pattern, int offset, int size, Output use, Traffic traffic, @Nullable Gap gap) {
        List<Object> key = List.of(pattern, offset, size, use, traffic, gap == null ? "" : gap);
        Footprint footprint = footprints.get(key);
        if (footprint == null) {
            footprint = new Footprint(footprints.size(), pattern, offset, size, use, traffic, gap);
            footprints.put(key, footprint);
        }
        return footprint;
    }
}
