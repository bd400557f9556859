package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockOrder;
import org.gfxas.flow.graph.Edge;

/**
 * What a whole work-group does, as a graph for the {@link org.gfxas.flow.graph.Solver}. In each block some of the waves run a
 * piece of the code with addresses that are the same each time. Where waves run apart, the blocks of one group follow those of
 * the other, up to the next barrier.
 */
public final class UnrolledGraph {
    /**
     * What happens in a block.
     *
     * @param original the block of the code of which it runs a part
     * @param isDoubtful whether other waves may run it than the graph says, or with other addresses
     * @param forks whether it ends with a branch that is not known
     * @param outcomes one for each edge that leaves it, in their order
     */
    public record Turn(
            Block original,
            int waves,
            List<Transfer> transfers,
            boolean isDoubtful,
            boolean forks,
            List<Outcome> outcomes) {
        public boolean endsAtBarrier() {
            return outcomes.size() == 1 && outcomes.get(0).moves().isEmpty();
        }
    }

    /**
     * Where an edge leads the waves.
     *
     * @param moves none if the turn ends at a barrier, or the waves end
     * @param released the waves that then go on from a barrier, if it is complete; else 0
     */
    public record Outcome(List<Move> moves, int released) {}

    private final Waves waves;
    private final List<Block> blocks;
    private final List<Block> entries = new ArrayList<>();
    private final List<Block> crowded = new ArrayList<>();
    private final Turn[] turns;

    UnrolledGraph(Waves waves, List<Visit> roots, Slice slice) {
        this.waves = waves;
        List<Visit> visits = new ArrayList<>();
        List<List<Edge>> edges = new ArrayList<>();
        for (Visit root : roots) {
            nodeOf(root, visits);
        }
        for (int node = 0; node < visits.size(); node++) {
            edges.add(new ArrayList<>(2));
            for (Visit.Exit exit : visits.get(node).exits) {
                if (exit.target() != null) {
                    edges.get(node).add(new Edge(kindOf(exit), node, nodeOf(exit.target(), visits)));
                }
            }
        }
        int[] numbers = BlockOrder.of(edges);
        Block[] ordered = new Block[numbers.length];
        Visit[] byNumber = new Visit[numbers.length];
        for (int node = 0; node < numbers.length; node++) {
            Segment segment = visits.get(node).running().at();
            byNumber[numbers[node]] = visits.get(node);
            ordered[numbers[node]] = new Block(
                    numbers[node],
                    segment.first,
                    segment.end,
                    new ArrayList<>(2),
                    edges.get(node),
                    segment.next == null && segment.block.hasUnknownEdge(),
                    segment.block.isCalled());
        }
        Block.link(ordered, numbers);
        blocks = Arrays.asList(ordered);
        for (Visit root : roots) {
            entries.add(ordered[numbers[root.node]]);
        }
        BitSet doubtful = DoubtfulBlocks.find(blocks, byNumber, slice.trustsSteps);
        turns = new Turn[numbers.length];
        for (int number = 0; number < turns.length; number++) {
            if (byNumber[number].place.isCrowded) {
                crowded.addAll(byNumber[number].place.schedule.blocks());
            }
            turns[number] =
                    turnOf(byNumber[number], doubtful.get(number) || (slice.doubtsCalls && ordered[number].isCalled()));
        }
    }

    public Waves waves() {
        return waves;
    }

    /** The blocks of the code from which it does not follow every way, since there are too many. */
    public List<Block> crowded() {
        return crowded;
    }

    public List<Block> blocks() {
        return blocks;
    }

    public List<Block> entries() {
        return entries;
    }

    public Turn turn(Block block) {
        return turns[block.number()];
    }

    private static int nodeOf(Visit visit, List<Visit> visits) {
        if (visit.node < 0) {
            visit.node = visits.size();
            visits.add(visit);
        }
        return visit.node;
    }

    private static Edge.Kind kindOf(Visit.Exit exit) {
        return exit.moves().size() == 1 ? exit.moves().get(0).edge().kind() : Edge.Kind.NEXT;
    }

    private static Turn turnOf(Visit visit, boolean isDoubtful) {
        List<Outcome> outcomes = new ArrayList<>(2);
        for (Visit.Exit exit : visit.exits) {
            if (exit.target() != null) {
                outcomes.add(new Outcome(exit.moves(), exit.released()));
            }
        }
        return new Turn(
                visit.running().at().block,
                visit.running().waves(),
                visit.transfers,
                isDoubtful,
                visit.exits.size() > 1,
                outcomes);
    }
}
