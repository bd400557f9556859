package org.gfxas.flow.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Pass} until no block's state changes. It always takes the earliest block that waits, in its direction, so
 * a loop settles before the code after it is looked at.
 */
public final class Solver<S> {
    private final Adjacency ways;
    private final Pass<S> pass;

    private final @Nullable S[] before;
    private final @Nullable S[] after;
    private final Worklist queue;

    @SuppressWarnings("unchecked") // The arrays never leave this class.
    private Solver(Adjacency ways, Pass<S> pass) {
        this.ways = ways;
        this.pass = pass;
        before = (S[]) new Object[ways.blocks.length];
        after = (S[]) new Object[before.length];
        queue = new Worklist(before.length);
    }

    /** From the graph's entries, with one state for all. */
    public static <S> Solver<S> forwards(FlowGraph graph, Pass<S> pass, S atEntry) {
        return forwards(
                graph,
                pass,
                graph.entries(),
                Collections.nCopies(graph.entries().size(), atEntry));
    }

    /** From some entries, with a state for each. */
    public static <S> Solver<S> forwards(FlowGraph graph, Pass<S> pass, List<Block> entries, List<S> atEntries) {
        return new Solver<>(graph.successors, pass).solveFrom(entries, atEntries);
    }

    /** The same for any blocks that are in order, as those of a graph are. */
    public static <S> Solver<S> forwards(List<Block> blocks, Pass<S> pass, List<Block> entries, List<S> atEntries) {
        return new Solver<>(new Adjacency(blocks, true), pass).solveFrom(entries, atEntries);
    }

    /** Against the edges. Every block starts with the state that says least, since a loop need have no exit. */
    public static <S> Solver<S> backwards(FlowGraph graph, Pass<S> pass, S least) {
        Solver<S> solver = new Solver<>(graph.predecessors(), pass);
        for (int block = 0; block < solver.before.length; block++) {
            solver.arrive(block, least, false);
        }
        return solver.solve();
    }

    /** The blocks that the pass has come to, by their numbers. */
    public List<Block> reached() {
        List<Block> reached = new ArrayList<>();
        for (Block block : ways.blocks) {
            if (isReached(block)) {
                reached.add(block);
            }
        }
        return reached;
    }

    public boolean isReached(Block block) {
        return before[block.number()] != null;
    }

    /** For a block that was reached. Backwards, this is the state at its end. */
    public S before(Block block) {
        return Objects.requireNonNull(before[block.number()]);
    }

    public S after(Block block) {
        return Objects.requireNonNull(after[block.number()]);
    }

    private Solver<S> solveFrom(List<Block> entries, List<S> atEntries) {
        for (int i = 0; i < entries.size(); i++) {
            arrive(entries.get(i).number(), atEntries.get(i), false);
        }
        return solve();
    }

    private Solver<S> solve() {
        while (!queue.isEmpty()) {
            int turn = queue.take();
            int number = rank(turn);
            Block block = ways.blocks[number];
            S state = pass.through(block, Objects.requireNonNull(before[number]));
            after[number] = state;
            for (int edge = ways.starts[number]; edge < ways.starts[number + 1]; edge++) {
                S arriving = pass.along(block, ways.edges[edge], state);
                if (arriving != null) {
                    int next = ways.neighbours[edge];
                    boolean roundALoop = rank(next) <= turn;
                    arrive(next, ways.stepsOverCall[edge] ? pass.overUnseenCall(arriving) : arriving, roundALoop);
                }
            }
        }
        return this;
    }

    @SuppressWarnings("ReferenceEquality") // That is how a pass says that nothing changed.
    private void arrive(int block, S arriving, boolean roundALoop) {
        S known = before[block];
        if (arriving == known) {
            return;
        }
        S joined = known == null ? arriving : roundALoop ? pass.widen(known, arriving) : pass.join(known, arriving);
        if (joined != known) {
            before[block] = joined;
            queue.add(rank(block));
        }
    }

    /** From a block's number to its place in the queue, and back. */
    private int rank(int number) {
        return ways.forwards ? number : before.length - 1 - number;
    }
}
