package org.gfxas.flow.lds;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.barrier.BarrierChoices;
import org.gfxas.flow.barrier.Barriers;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Loops;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.lane.Move;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Finds the branches whose way depends on how often a loop has run. Not every way through that loop goes with every way
 * of such a branch, and the tests on a path seldom show which do:
 *
 * <pre>
 * for (i = 0; i &lt; n; i++) use buffer i % 3;      leaves in one of three states,
 * if (n % 3 == 1) ...                            and only one of them comes here
 *
 * for (; i &lt; n; i += 128) ...                    goes on with an earlier loop's counter, so it may run once at most
 *
 * for (i = 0; i &lt; n; i++) if (i != n - 1) barrier();
 * </pre>
 *
 * It follows where each value comes from, as a set of loads and loops. Their numbers are hashed into the bits of a {@code long}.
 */
final class TiedBranches implements Pass<long[]> {
    // After the origins of each scalar register, a state holds those of scc, and then:
    private static final int SCC = Access.SCALARS;

    /** The loads that have decided when loops with several ways out were left. */
    private static final int BOUNDS = SCC + 1;

    /** The loops that have been left. */
    private static final int LEFT = BOUNDS + 1;

    private static final long LOADS = -1L >>> Short.SIZE;

    private final FlowGraph graph;
    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final Map<Loops.Loop, Integer> exits = new HashMap<>();
    private final Map<Loops.Loop, ScalarSet> written = new HashMap<>();
    private final BitSet tied = new BitSet();

    /** By register, within a block. Code divides through VGPRs, and all of those share one origin at its start. */
    private final long[] origins = new long[Access.REGISTERS];

    /** By block. */
    private final long[] ofBranches;

    private long ofBranch;

    private TiedBranches(FlowGraph graph, UnrolledGraph unrolled) {
        this.graph = graph;
        code = graph.code();
        ofBranches = new long[graph.blocks().size()];
        implicit = new ImplicitAccesses(code, unrolled.waves().size());
        for (Block block : graph.blocks()) {
            Loops.Loop loop = graph.loops().around(block);
            for (int instruction = block.first(); loop != null && instruction < block.end(); instruction++) {
                written.put(loop, written.getOrDefault(loop, ScalarSet.NONE).withWritesOf(code, instruction));
            }
        }
        for (Block block : unrolled.blocks()) {
            UnrolledGraph.Turn turn = unrolled.turn(block);
            for (UnrolledGraph.Outcome outcome : turn.outcomes()) {
                countExits(turn, outcome);
            }
        }
    }

    /** Returns the numbers of the blocks of the code that end with one. */
    static BitSet find(FlowGraph graph, UnrolledGraph unrolled) {
        TiedBranches pass = new TiedBranches(graph, unrolled);
        long[] atEntry = new long[LEFT + 1];
        for (int register = 0; register < Access.SCALARS; register++) {
            atEntry[register] = load(register);
        }
        Solver.forwards(graph, pass, atEntry);
        pass.addSkipsOfBarriers();
        return pass.tied;
    }

    /** Those within a loop, by its counter or its bound. */
    private void addSkipsOfBarriers() {
        Loops loops = graph.loops();
        Map<Loops.Loop, Long> ofLoops = new HashMap<>();
        for (Block block : graph.blocks()) {
            Loops.Loop loop = loops.around(block);
            if (loop != null && loops.isControlledBy(block)) {
                ofLoops.put(loop, ofLoops.getOrDefault(loop, 0L) | ofBranches[block.number()]);
            }
        }
        BitSet choices = BarrierChoices.find(graph, new Barriers(graph), false);
        for (int number = choices.nextSetBit(0); number >= 0; number = choices.nextSetBit(number + 1)) {
            Block block = graph.blocks().get(number);
            if (!loops.isControlledBy(block)
                    && (ofBranches[number] & ofLoops.getOrDefault(loops.around(block), 0L)) != 0) {
                tied.set(number);
            }
        }
    }

    private void markWritten(Loops.@Nullable Loop loop, long[] ofRegisters) {
        ScalarSet changed = written.getOrDefault(loop, ScalarSet.NONE);
        for (int register = 0; loop != null && register < Access.SCALARS; register++) {
            ofRegisters[register] |= changed.contains(register) ? bitOf(loop) : 0;
        }
    }

    private void countExits(UnrolledGraph.Turn turn, UnrolledGraph.Outcome outcome) {
        for (Move move : outcome.moves()) {
            Loops.Loop loop = graph.loops().around(turn.original());
            if (loop != null && graph.loops().step(move.edge()) == Loops.Step.LEAVES) {
                exits.put(loop, exits.getOrDefault(loop, 0) + 1);
            }
        }
    }

    @Override
    public long[] through(Block block, long[] before) {
        Loops.Loop loop = graph.loops().around(block);
        Arrays.fill(origins, load(-1));
        System.arraycopy(before, 0, origins, 0, Access.SCALARS);
        markWritten(loop, origins);
        origins[Access.SCC] = before[SCC];
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            ofBranch = run(instruction);
        }
        long[] after = before.clone();
        System.arraycopy(origins, 0, after, 0, Access.SCALARS);
        after[SCC] = origins[Access.SCC];
        // Another loop with the same bound starts afresh.
        after[BOUNDS] = loop != null && loop.head().number() == block.number() ? 0 : before[BOUNDS];
        if (block.out().size() > 1) {
            long ties = after[BOUNDS] | (graph.loops().isControlledBy(block) ? after[LEFT] : 0);
            tied.set(block.number(), (ofBranch & ties) != 0);
            ofBranches[block.number()] = ofBranch;
        }
        return after;
    }

    /** Returns the origins of what it reads. */
    private long run(int instruction) {
        long read = 0;
        for (int i = 0; i < implicit.countWithOperands(instruction); i++) {
            int access = implicit.withOperands(instruction, i);
            for (int k = 0; Access.reads(access) && k < Access.count(access); k++) {
                read |= Access.first(access) == Access.EXEC ? 0 : origins[Access.first(access) + k];
            }
        }
        for (int i = 0; i < implicit.countWithOperands(instruction); i++) {
            int access = implicit.withOperands(instruction, i);
            for (int k = 0; Access.writes(access) && k < Access.count(access); k++) {
                origins[Access.first(access) + k] = code.counters(instruction) != 0
                        ? load(Access.first(access) + k + instruction * Short.SIZE)
                        : read;
            }
        }
        return read;
    }

    /** One pass in the order of the graph is enough: only what comes before a branch can tie it. */
    @Override
    public long @Nullable [] along(Block block, Edge edge, long[] after) {
        Loops.Loop loop = graph.loops().around(block);
        if (edge.isBackEdge()) {
            return null;
        } else if (loop == null || graph.loops().step(edge) != Loops.Step.LEAVES) {
            return after;
        }
        long[] outside = after.clone();
        outside[BOUNDS] |= exits.getOrDefault(loop, 0) > 1 ? ofBranch & LOADS : 0;
        outside[LEFT] |= bitOf(loop);
        markWritten(loop, outside);
        return outside;
    }

    @Override
    public long[] overUnseenCall(long[] state) {
        return state;
    }

    @Override
    public long[] join(long[] known, long[] arriving) {
        long[] either = known.clone();
        for (int i = 0; i < either.length; i++) {
            either[i] |= arriving[i];
        }
        return Arrays.equals(either, known) ? known : either;
    }

    private static long load(int number) {
        return 1L << Math.floorMod(number * 7, Long.bitCount(LOADS) - 1);
    }

    private static long bitOf(Loops.Loop loop) {
        return Long.MIN_VALUE >>> loop.head().number() % (Short.SIZE - 1);
    }
}
