package org.gfxas.flow.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Pass} until no block's state changes. It always takes the earliest block that waits, so a loop settles
 * before the code after it is looked at.
 *
 * <p>One solver serves all the kernels of a file, one after another. A thousand kernels that call one large function
 * would each walk it again, so there is an allowance for code that an earlier kernel has walked.
 */
public final class Solver<S> {
    /** The instructions that may be walked again, beyond twice the number that there are. */
    private static final int SHARED_INSTRUCTIONS = 1 << 20;

    /** Joining the states at a block costs about as much as this many instructions. */
    private static final int COST_OF_A_BLOCK = 32;

    private final FlowGraph graph;
    private final Pass<S> pass;
    private final List<@Nullable S> states;
    private final List<Block> reached = new ArrayList<>();
    private final BitSet reachedBefore = new BitSet();
    private final Worklist queue;
    private long allowance;
    private boolean complete;

    public Solver(FlowGraph graph, Pass<S> pass) {
        this.graph = graph;
        this.pass = pass;
        states = new ArrayList<>(Collections.nCopies(graph.blocks().size(), null));
        queue = new Worklist(states.size());
        allowance = SHARED_INSTRUCTIONS + 2L * graph.code().count();
    }

    /** Returns false if the allowance ran out, so that some paths were not followed. */
    public boolean solve(List<Block> entries, S atEntry) {
        return solve(entries, Collections.nCopies(entries.size(), atEntry));
    }

    /** The same with a state for each entry. */
    public boolean solve(List<Block> entries, List<S> atEntries) {
        for (Block block : reached) {
            states.set(block.number(), null);
            reachedBefore.set(block.number());
        }
        reached.clear();
        complete = true;
        for (int i = 0; i < entries.size(); i++) {
            arrive(entries.get(i), atEntries.get(i));
        }
        while (!queue.isEmpty()) {
            Block block = graph.blocks().get(queue.take());
            S after = pass.through(block, before(block));
            for (int i = 0; i < block.out().size(); i++) {
                Edge edge = block.out().get(i);
                S arriving = pass.along(block, edge, after);
                if (arriving != null) {
                    arrive(graph.target(edge), arriving);
                }
            }
        }
        return complete;
    }

    /** The blocks that the last solution reached. */
    public List<Block> reached() {
        return Collections.unmodifiableList(reached);
    }

    /** The state at the start of a block that was reached. */
    public S before(Block block) {
        return Objects.requireNonNull(states.get(block.number()));
    }

    @SuppressWarnings("ReferenceEquality") // That is how a pass says that nothing changed.
    private void arrive(Block block, S arriving) {
        S known = states.get(block.number());
        if (known == null && !admit(block)) {
            return;
        }
        S joined = known == null ? arriving : pass.join(known, arriving);
        states.set(block.number(), joined);
        if (joined != known) {
            queue.add(block.number());
        }
    }

    private boolean admit(Block block) {
        if (reachedBefore.get(block.number())) {
            allowance -= block.end() - block.first() + COST_OF_A_BLOCK;
            if (allowance < 0) {
                complete = false;
                return false;
            }
        }
        return reached.add(block);
    }
}
