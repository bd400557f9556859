package org.gfxas.flow.lane;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.SharedByCopies;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Operation;
import org.jspecify.annotations.Nullable;

/**
 * The part of some code that decides which bytes of LDS it touches, and in what order: the accesses, the barriers, the waits and
 * what they count, and all that leads to an address, to {@code exec}, or to a branch between those. A block with none of that is
 * left out. So is a branch whose ways all lead to the same block of the slice, as this one's do:
 *
 * <pre>
 *   s_cbranch_vccz scaled       // whatever vcc comes from is not run
 *   v_mul_f32 v8, v8, v9
 * scaled:
 * </pre>
 */
public final class Slice {
    /** Stands for a block, on a way that comes to no access or barrier any more. */
    private static final int NOTHING = -1;

    final FlowGraph graph;
    final Transfers transfers;
    final boolean trustsSteps;
    final Slicer slicer;

    /** Whether what is called must be right for callers in other files too, whose addresses nobody knows. */
    final boolean doubtsCalls;

    private final TimingQuery query;
    private final DecodedCode code;

    /** By block of the slice, its first segment. */
    private final @Nullable Segment[] segments;

    /** By block, the first block of the slice that every way from its start comes to. */
    private final int[] next;

    /** By block, whether it ends with a branch of the slice. */
    private final boolean[] choosing;

    /**
     * What the pass knows at the start of a block.
     *
     * @param edition rises whenever {@link #next} has changed on the way here
     */
    private record Ahead(Demand demand, int edition) {}

    /** Takes the instructions for which it also follows what they write to LDS. */
    public Slice(TimingQuery query, Transfers transfers, BitSet withData) {
        this.query = query;
        this.transfers = transfers;
        graph = query.graph();
        code = graph.code();
        trustsSteps = query.assumes(Assumption.WAVES_KEEP_STEP);
        doubtsCalls = !query.assumes(Assumption.UNSEEN_CODE_IS_RIGHT) && callsExportedFunction();
        slicer = new Slicer(query, transfers, withData);
        segments = new Segment[graph.blocks().size()];
        next = new int[segments.length];
        choosing = new boolean[segments.length];
        Arrays.fill(next, NOTHING);
        Solver.backwards(graph, new Search(), new Ahead(Demand.NONE, 0));
    }

    public Transfers transfers() {
        return transfers;
    }

    public boolean hasSteeringLoads() {
        return slicer.hasSteeringLoads();
    }

    /** Whether what an instruction reads from memory or LDS may decide a branch. */
    public boolean steers(int instruction) {
        return slicer.steers(instruction);
    }

    /** The first segment that waves come to from the start of a block; null if they come to none. */
    @Nullable
    Segment startOf(Block block) {
        return next[block.number()] == NOTHING ? null : segments[next[block.number()]];
    }

    private boolean callsExportedFunction() {
        for (Block block : graph.blocks()) {
            if (block.isCalled() && code.image().startsExportedFunction(code.word(block.first()))) {
                return true;
            }
        }
        return false;
    }

    /** Whether it matters by which edge waves leave a block. */
    boolean chooses(Block block) {
        return choosing[block.number()];
    }

    private final class Search implements Pass<Ahead> {
        /** By block, the edition in which its {@link #next} has last changed. */
        private final int[] editions = new int[next.length];

        /** A demand that has passed a block unchanged and kept nothing of it. Most copies of the block get the same. */
        private final SharedByCopies<Demand> passing = new SharedByCopies<>(graph);

        private int edition;

        @Override
        @SuppressWarnings("ReferenceEquality") // It only saves work.
        public Ahead through(Block block, Ahead atEnd) {
            int number = block.number();
            List<Edge> out = block.out();
            int common = out.isEmpty() ? NOTHING : next[out.get(0).to()];
            for (int i = 1; i < out.size(); i++) {
                choosing[number] |= next[out.get(i).to()] != common;
            }
            boolean isOwn = next[number] == number || chooses(block) || query.mustSettle(block);
            int last = isOwn || common != NOTHING ? block.last() : lastOfInterest(block);
            if (last < block.first()) {
                return atEnd;
            }
            isOwn |= block.hasUnknownEdge();
            if (!isOwn && atEnd.demand.equals(passing.get(block))) {
                return leadTo(common, number, atEnd.demand);
            }
            Segment first = slicer.slice(block, last, chooses(block), atEnd.demand);
            if (isOwn || first.next != null || first.slice.length > 0 || counts(block)) {
                segments[number] = first;
                return leadTo(number, number, first.demand);
            } else if (first.demand == atEnd.demand) {
                passing.put(block, first.demand);
            }
            return leadTo(common, number, first.demand);
        }

        /** Sets the {@link #next} of a block, and returns what holds at its start. */
        private Ahead leadTo(int target, int block, Demand demand) {
            if (next[block] != target) {
                next[block] = target;
                editions[block] = ++edition;
            }
            return new Ahead(demand, editions[block]);
        }

        /** Its last access or barrier, if it has one; else an instruction before it. */
        private int lastOfInterest(Block block) {
            int instruction = block.last();
            while (instruction >= block.first()
                    && transfers.useOf(instruction) == null
                    && !slicer.signalsOrWaits(instruction)) {
                instruction--;
            }
            return instruction;
        }

        /** Whether it waits, signals, or bumps a counter. */
        private boolean counts(Block block) {
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                Operation operation = code.operation(instruction);
                if (code.counters(instruction) != 0
                        || operation == Operation.WAIT
                        || operation == Operation.WAIT_FOR_ALL
                        || slicer.signalsOrWaits(instruction)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Ahead overUnseenCall(Ahead state) {
            return state;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // That is how a union says that nothing changed.
        public Ahead join(Ahead known, Ahead arriving) {
            Demand either = known.demand.union(arriving.demand);
            return either == known.demand && arriving.edition <= known.edition
                    ? known
                    : new Ahead(either, Math.max(known.edition, arriving.edition));
        }
    }
}
