package org.gfxas.flow.pass;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.isa.Operation;

/**
 * Finds where each jump or call through registers goes, when all paths to it agree.
 *
 * <p>A branch on constants is followed only the way it goes. Generators write a long jump as two, one that adds the
 * distance and one that subtracts its absolute value, and the one that never runs would land in the wrong place.
 */
public final class JumpTargets extends ScalarPass {
    private final Map<Integer, Integer> targets = new TreeMap<>();

    private JumpTargets(FlowGraph graph) {
        super(graph);
    }

    /** By instruction, the word to which it goes, or {@link org.gfxas.flow.code.CodeImage#NOWHERE}. */
    public static Map<Integer, Integer> find(FlowGraph graph, List<Block> entries) {
        JumpTargets pass = new JumpTargets(graph);
        for (Block entry : entries) {
            if (entry.ahead().has(Operation.GET_PC) || entry.ahead().has(Operation.ADD_TO_PC)) {
                new Solver<>(graph, pass).solve(entries, ScalarState.UNKNOWN);
                break;
            }
        }
        return pass.targets;
    }

    @Override
    void observe(int instruction) {
        if (code.operation(instruction).hasTarget() && !code.hasLabel(instruction)) {
            targets.put(instruction, machine.target(instruction));
        }
    }

    @Override
    boolean follows(Block block, Edge edge) {
        return machine.mayGo(block.last(), edge.kind() == Edge.Kind.TAKEN);
    }
}
