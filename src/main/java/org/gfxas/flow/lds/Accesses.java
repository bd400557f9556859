package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lane.Extent;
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
    final UnrolledGraph graph;

    private final DecodedCode code;
    private final long ldsBytes;
    private final boolean doubtsAll;
    private final boolean withUncertainLanes;
    private final List<List<LdsAccess>> byBlock = new ArrayList<>();

    private final Map<PatternKey, AddressPattern> patterns = new HashMap<>();

    // Lists as keys, since a record's own equals would cost each run the time to link it.
    private final Map<List<Object>, AddressPattern> repeatedPatterns = new HashMap<>();

    private final Map<Footprint, Footprint> footprints = new HashMap<>();

    // Every write and update lies between these, also those of code that is not seen.
    private long firstChanged = Long.MAX_VALUE;
    private long endOfChanged = Long.MIN_VALUE;

    private record PatternKey(LaneValue address, LaneValue lanes, int waves) {
        @Override
        public boolean equals(Object other) {
            return other instanceof PatternKey key
                    && waves == key.waves
                    && address.equals(key.address)
                    && lanes.equals(key.lanes);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * address.hashCode() + lanes.hashCode()) + waves;
        }
    }

    /** Takes whether no address is to be trusted. */
    Accesses(UnrolledGraph graph, TimingQuery query, boolean doubtsAll) {
        this.doubtsAll = doubtsAll;
        this.graph = graph;
        code = query.code();
        ldsBytes = query.target().processor().ldsBytes();
        withUncertainLanes = !query.assumes(Assumption.UNKNOWN_ADDRESSES_DIFFER);
        for (Block block : graph.blocks()) {
            UnrolledGraph.Turn turn = graph.turn(block);
            List<LdsAccess> accesses = new ArrayList<>();
            for (Transfer transfer : turn.transfers()) {
                add(transfer, turn, accesses);
            }
            byBlock.add(accesses);
            if (query.mustSettle(block)) {
                noteChange(Long.MIN_VALUE, Long.MAX_VALUE);
            }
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

    /** False for a read of bytes that nothing may change. */
    boolean mayMeetAny(Footprint footprint) {
        boolean isUncertain = withUncertainLanes && footprint.gap != null && firstChanged < endOfChanged;
        return !footprint.onlyReads()
                || isUncertain
                || (footprint.start < endOfChanged && firstChanged < footprint.end);
    }

    /** One that does the same to bytes that are not known. */
    Footprint blurred(Footprint footprint) {
        return unknown(footprint.use, footprint.traffic, Gap.ADDRESS);
    }

    private void add(Transfer transfer, UnrolledGraph.Turn turn, List<LdsAccess> accesses) {
        Waves waves = graph.waves();
        for (int rest = turn.waves(); rest != 0; ) {
            int first = waves.firstItem(Waves.first(rest));
            int alike = transfer.extent().alikeAmong(rest, waves);
            rest &= ~alike;
            Extent.Shape shape = transfer.extent().shapeAt(first);
            if (doubtsAll || turn.isDoubtful() || shape == null) {
                Gap gap = shape == null ? Gap.ADDRESS : Gap.PATH;
                Footprint unknown = unknown(transfer.use(), code.traffic(transfer.instruction()), gap);
                accesses.add(new LdsAccess(transfer.instruction(), unknown, null));
                continue;
            }
            AddressPattern pattern = pattern(transfer.address(), transfer.lanes(), alike);
            for (int offset : transfer.offsets()) {
                if (shape.pieces() > 0) {
                    accesses.add(access(transfer, repeated(pattern, shape), offset, shape.piece()));
                }
                accesses.add(access(transfer, pattern, offset + shape.pieces() * shape.stride(), shape.last()));
            }
        }
    }

    private LdsAccess access(Transfer transfer, AddressPattern pattern, int offset, int size) {
        Traffic traffic = code.traffic(transfer.instruction());
        // Manuals differ on the bits of m0 that count, so a copy that seems to miss LDS may land anywhere in it.
        if (withUncertainLanes && traffic.isCopy() && pattern.size() > 0 && pattern.lowest >= ldsBytes) {
            return new LdsAccess(transfer.instruction(), unknown(transfer.use(), traffic, Gap.ADDRESS), null);
        }
        Footprint footprint = footprint(pattern, offset, size, transfer.use(), traffic, size == 0 ? null : pattern.gap);
        return new LdsAccess(transfer.instruction(), footprint, transfer.data());
    }

    private AddressPattern repeated(AddressPattern first, Extent.Shape shape) {
        List<Object> key = List.of(first, shape.pieces(), shape.stride());
        AddressPattern pattern = repeatedPatterns.get(key);
        if (pattern == null) {
            pattern = new AddressPattern(patternCount(), first, shape.pieces(), shape.stride());
            repeatedPatterns.put(key, pattern);
        }
        return pattern;
    }

    private Footprint unknown(Output use, Traffic traffic, Gap gap) {
        return footprint(pattern(LaneValue.ZERO, LaneValue.ZERO, 0), 0, 0, use, traffic, gap);
    }

    private AddressPattern pattern(LaneValue address, LaneValue lanes, int waves) {
        PatternKey key = new PatternKey(address, lanes, waves);
        AddressPattern pattern = patterns.get(key);
        if (pattern == null) {
            pattern = new AddressPattern(patternCount(), address, lanes, waves, graph.waves(), withUncertainLanes);
            patterns.put(key, pattern);
        }
        return pattern;
    }

    private int patternCount() {
        return patterns.size() + repeatedPatterns.size();
    }

    private Footprint footprint(
            AddressPattern pattern, int offset, int size, Output use, Traffic traffic, @Nullable Gap gap) {
        Footprint footprint = new Footprint(footprints.size(), pattern, offset, size, use, traffic, gap);
        Footprint known = footprints.putIfAbsent(footprint, footprint);
        if (known != null) {
            return known;
        } else if (!footprint.onlyReads() && withUncertainLanes && gap != null) {
            noteChange(Long.MIN_VALUE, Long.MAX_VALUE);
        } else if (!footprint.onlyReads()) {
            noteChange(footprint.start, footprint.end);
        }
        return footprint;
    }

    private void noteChange(long start, long end) {
        firstChanged = Math.min(firstChanged, start);
        endOfChanged = Math.max(endOfChanged, end);
    }
}
