package org.gfxas.flow.pass;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.isa.Operation;
import org.jspecify.annotations.Nullable;

/**
 * Finds all the places to which each jump or call through registers may go.
 *
 * <p>A branch on constants is followed only the way it goes. Generators write a long jump as two, one that adds the
 * distance and one that subtracts its absolute value, and the one that never runs would land in the wrong place.
 */
public final class JumpTargets extends ScalarPass {
    private static final int[] UNKNOWN = {};

    /** By block, where its jump goes. Null if it has none, or has not been reached. */
    private final int[] @Nullable [] found;

    /** The blocks whose jumps have too many targets. */
    private final BitSet overflowing = new BitSet();

    private JumpTargets(FlowGraph graph) {
        super(graph);
        found = new int[graph.blocks().size()][];
    }

    /**
     * Where the jumps and calls go.
     *
     * @param targets by instruction, the words to which it goes, in rising order; none if some path brings an unknown address
     * @param complete false if a jump has more targets than are kept apart
     */
    public record Result(Map<Integer, int[]> targets, boolean complete) {}

    public static Result find(FlowGraph graph) {
        boolean complete = true;
        Map<Integer, int[]> targets = new TreeMap<>();
        if (graph.code().has(Operation.GET_PC) || graph.code().has(Operation.ADD_TO_PC)) {
            JumpTargets pass = new JumpTargets(graph);
            Solver.forwards(graph, pass, ScalarState.UNKNOWN);
            complete = pass.overflowing.isEmpty();
            for (Block block : graph.distinctBlocks()) {
                int[] words = pass.watches(block.last()) ? pass.foundInAllCopies(block) : null;
                if (words != null) {
                    targets.put(block.last(), words);
                }
            }
        }
        return new Result(targets, complete);
    }

    /** Null if no copy has been reached. */
    private int @Nullable [] foundInAllCopies(Block block) {
        int[] words = null;
        for (Block copy : graph.copiesOf(block.first())) {
            int[] inThisCopy = found[copy.number()];
            if (inThisCopy != null) {
                words = words == null ? inThisCopy : union(inThisCopy, words);
            }
        }
        return words;
    }

    private static int[] union(int[] one, int[] other) {
        if (one.length == 0 || other.length == 0 || Arrays.equals(one, other)) {
            return one.length == other.length ? one : UNKNOWN;
        }
        return IntStream.concat(Arrays.stream(one), Arrays.stream(other))
                .distinct()
                .sorted()
                .toArray();
    }

    @Override
    boolean watches(int instruction) {
        return code.operation(instruction).hasTarget() && !code.hasLabel(instruction);
    }

    @Override
    void observe(Block block, int instruction) {
        overflowing.set(block.number(), machine.hasTooManyTargets(instruction));
        found[block.number()] = machine.targets(instruction);
    }

    @Override
    public @Nullable ScalarState along(Block block, Edge edge, ScalarState after) {
        if (edge.kind() != Edge.Kind.OVER_CALL) {
            return machine.mayGo(block.last(), edge.kind() == Edge.Kind.TAKEN) ? after : null;
        }
        int[] targets = found[block.number()];
        boolean newlyFound = block.edge(Edge.Kind.CALL) == null && targets != null && targets.length > 0;
        return newlyFound ? after : ScalarState.UNKNOWN;
    }

    /**
     * A function that has just been found is not in the graph yet. It is taken to keep the registers, and the next round
     * tells whether it does. Otherwise each of a hundred calls through one pointer would take a round.
     */
    @Override
    public ScalarState overUnseenCall(ScalarState state) {
        return state;
    }
}
