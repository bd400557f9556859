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
    private final Block[] blocks;
    private final Pass<S> pass;
    private final boolean forwards;
    private final @Nullable S[] before;
    private final @Nullable S[] after;
    private final Worklist queue;

    @SuppressWarnings("unchecked") // The arrays never leave this class.
    private Solver(List<Block> blocks, Pass<S> pass, boolean forwards) {
        this.blocks = blocks.toArray(new Block[0]);
        this.pass = pass;
        this.forwards = forwards;
        before = (S[]) new Object[blocks.size()];
        after = (S[]) new Object[blocks.size()];
        queue = new Worklist(blocks.size());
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
        return forwards(graph.blocks(), pass, entries, atEntries);
    }

    /** The same for any blocks that are in order, as those of a graph are. */
    public static <S> Solver<S> forwards(List<Block> blocks, Pass<S> pass, List<Block> entries, List<S> atEntries) {
        Solver<S> solver = new Solver<>(blocks, pass, true);
        for (int i = 0; i < entries.size(); i++) {
            solver.arrive(entries.get(i).number(), atEntries.get(i), false);
        }
        return solver.solve();
    }

    /** Against the edges. Every block starts with the state that says least, since a loop need have no exit. */
    public static <S> Solver<S> backwards(FlowGraph graph, Pass<S> pass, S least) {
        Solver<S> solver = new Solver<>(graph.blocks(), pass, false);
        for (int block = 0; block < solver.blocks.length; block++) {
            solver.arrive(block, least, false);
        }
        return solver.solve();
    }

    /** The blocks that the pass has come to, by their numbers. */
    public List<Block> reached() {
        List<Block> reached = new ArrayList<>();
        for (Block block : blocks) {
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

    private Solver<S> solve() {
        while (!queue.isEmpty()) {
            Block block = blocks[rank(queue.take())];
            S state = pass.through(block, before(block));
            after[block.number()] = state;
            List<Edge> edges = forwards ? block.out() : block.in();
            for (int i = 0, count = edges.size(); i < count; i++) {
                Edge edge = edges.get(i);
                S arriving = pass.along(block, edge, state);
                if (arriving != null) {
                    arrive(
                            forwards ? edge.to() : edge.from(),
                            edge.kind() == Edge.Kind.OVER_CALL ? pass.overUnseenCall(arriving) : arriving,
                            edge.isBackEdge());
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
        return forwards ? number : blocks.length - 1 - number;
    }
}
