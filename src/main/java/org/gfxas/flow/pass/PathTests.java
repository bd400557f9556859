package org.gfxas.flow.pass;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.collect.IntList;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.SharedByCopies;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarState;
import org.jspecify.annotations.Nullable;

/**
 * Tells which ways a path can go on, given the tests that it has passed:
 *
 * <pre>
 *   s_cmp_eq_u32 s5, 0
 *   s_cbranch_scc1 1f
 *   global_load_dword v1, v0, s[2:3]     // only where s5 is not 0
 * 1: s_cmp_lt_u32 s5, 1
 *   s_cbranch_scc1 2f                    // so that path does not skip the wait
 *   s_waitcnt vmcnt(0)
 * </pre>
 *
 * A pass may ask this for many paths through one block. So a backward pass first finds the registers that lead to a branch,
 * and only the instructions that write those are run.
 */
public final class PathTests {
    private static final int MOST_ANSWERS = 8;

    private final FlowGraph graph;
    private final DecodedCode code;
    private final ScalarMachine machine;

    /** By block. */
    private final Slice[] slices;
    /**
     * Two lists for each block, of which the second is for a branch on a flag that is taken. Each further search of the
     * same code, and each trip round a loop, asks mostly the same again.
     */
    private final @Nullable Answer[] answers;

    /**
     * What matters of a block.
     *
     * @param instructions last first
     */
    private record Slice(ScalarSet atEnd, boolean chooses, IntList instructions, ScalarSet atStart) {}

    /**
     * How a path leaves a block. One answer serves all the targets of a jump or a call.
     *
     * @param closed the edges that the path cannot take
     */
    private record Answer(
            ScalarState before,
            ScalarState after,
            List<Edge> closed,
            @Nullable Answer next) {
        boolean closes(Edge edge) {
            for (int i = 0, count = closed.size(); i < count; i++) {
                if (closed.get(i).to() == edge.to() && closed.get(i).kind() == edge.kind()) {
                    return true;
                }
            }
            return false;
        }
    }

    public PathTests(FlowGraph graph, int waveSize) {
        this.graph = graph;
        code = graph.code();
        machine = ScalarMachine.withTests(code, waveSize);
        slices = new Slice[graph.blocks().size()];
        answers = new Answer[2 * slices.length];
        Solver.backwards(graph, new Slicer(), ScalarSet.NONE);
    }

    /** What holds at the end of an edge, if a state held at the start of its block; null if such a path cannot go that way. */
    public @Nullable ScalarState follow(Block block, Edge edge, ScalarState before) {
        ScalarSet needed = slices[edge.to()].atStart;
        Slice slice = slices[block.number()];
        if (!slice.chooses && needed.isEmpty()) {
            return ScalarState.UNKNOWN;
        } else if (!slice.chooses && slice.instructions.isEmpty() && !changesScalarsAsItLeaves(block)) {
            return before.only(needed);
        }
        Answer answer = answer(block, edge, before);
        return answer.closes(edge) ? null : answer.after.only(needed);
    }

    private boolean changesScalarsAsItLeaves(Block block) {
        return code.operation(block.last()).endsBlock() && code.changesScalars(block.last());
    }

    private Answer answer(Block block, Edge edge, ScalarState before) {
        boolean testsFlag = chooses(block) && code.operation(block.last()).testsFlag();
        int list = 2 * block.number() + (testsFlag && isTaken(edge) ? 1 : 0);
        int count = 0;
        for (Answer known = answers[list]; known != null; known = known.next, count++) {
            if (known.before.isSameAs(before)) {
                return known;
            }
        }
        runUpToBranch(block, before);
        List<Edge> closed = new ArrayList<>();
        ScalarSet needed = ScalarSet.NONE;
        for (Edge way : block.out()) {
            if (!testsFlag || isTaken(way) == isTaken(edge)) {
                needed = needed.with(slices[way.to()].atStart);
                if (chooses(block) && !machine.assume(block.last(), wordOf(way))) {
                    closed.add(way);
                }
            }
        }
        Answer answer = new Answer(before, finish(block).only(needed), closed, answers[list]);
        if (count < MOST_ANSWERS) {
            answers[list] = answer;
        }
        return answer;
    }

    private static boolean isTaken(Edge edge) {
        return edge.kind() == Edge.Kind.TAKEN || edge.kind() == Edge.Kind.CALL;
    }

    /** As {@link ScalarMachine#assume} takes it. */
    private int wordOf(Edge edge) {
        return isTaken(edge) ? code.word(graph.target(edge).first()) : ScalarMachine.NOT_TAKEN;
    }

    /** The same for whichever edge the path takes. */
    public ScalarState through(Block block, ScalarState before) {
        runUpToBranch(block, before);
        return finish(block).only(slices[block.number()].atEnd);
    }

    private ScalarState finish(Block block) {
        if (code.operation(block.last()).endsBlock()) {
            machine.run(block.last());
        }
        return machine.state();
    }

    private void runUpToBranch(Block block, ScalarState before) {
        machine.load(before);
        IntList slice = slices[block.number()].instructions;
        for (int i = slice.size() - 1; i >= 0; i--) {
            if (slice.get(i) != block.last() || !code.operation(block.last()).endsBlock()) {
                machine.run(slice.get(i));
            }
        }
    }

    /** Only then does the slice hold the inputs of its last instruction, so only then may that be judged. */
    private static boolean chooses(Block block) {
        return block.out().size() > 1;
    }

    /** Its state is the registers whose values may decide a branch. */
    private final class Slicer implements Pass<ScalarSet> {
        private final SharedByCopies<Slice> latest = new SharedByCopies<>(graph);

        @Override
        public ScalarSet through(Block block, ScalarSet atEnd) {
            Slice slice = latest.get(block);
            if (slice == null
                    || slice.chooses != chooses(block)
                    || !(slice.atEnd.includes(atEnd) && atEnd.includes(slice.atEnd))) {
                slice = slice(block, atEnd);
                latest.put(block, slice);
            }
            slices[block.number()] = slice;
            return slice.atStart;
        }

        private Slice slice(Block block, ScalarSet atEnd) {
            IntList slice = new IntList();
            ScalarSet needed = atEnd;
            for (int instruction = block.last(); instruction >= block.first(); instruction--) {
                boolean writes = code.changesScalars(instruction);
                ScalarSet written = writes ? ScalarSet.NONE.withAllWritesOf(code, instruction) : ScalarSet.NONE;
                if (writes && written.overlaps(needed)) {
                    slice.add(instruction);
                    needed = needed.without(written).with(machine.inputsFor(instruction, written.inCommonWith(needed)));
                }
                if (instruction == block.last() && chooses(block)) {
                    needed = needed.with(machine.inputsOfBranch(instruction));
                }
                if (needed.isEmpty()) {
                    break;
                }
            }
            return new Slice(atEnd, chooses(block), slice, needed);
        }

        @Override
        public ScalarSet overUnseenCall(ScalarSet state) {
            return ScalarSet.NONE;
        }

        @Override
        public ScalarSet join(ScalarSet known, ScalarSet arriving) {
            return known.with(arriving);
        }
    }
}
