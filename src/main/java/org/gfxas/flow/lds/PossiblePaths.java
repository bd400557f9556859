package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.lane.Move;
import org.gfxas.flow.lane.UnrolledGraph;
import org.gfxas.flow.lane.Waves;
import org.gfxas.flow.pass.PathTests;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.jspecify.annotations.Nullable;

/**
 * Takes an access over a branch only if the paths on which it is open can go that way. A check also gives it up at a {@linkplain
 * TiedBranches tied} branch, unless their tests leave only one way.
 */
final class PossiblePaths {
    // Hundreds of accesses could each take their own tests over each of a million branches.
    private static final long FIRST_ALLOWANCE = 1 << 16;
    private static final long ALLOWANCE_PER_INSTRUCTION = 8;

    private final boolean mayGiveUp;
    private final PathTests tests;
    private final BitSet tied;
    private final BitSet givenUp = new BitSet();
    private long allowance;

    PossiblePaths(TimingQuery query, UnrolledGraph graph) {
        // Those of the flow may be in use by the search for waits, on another thread.
        tests = new PathTests(query.graph(), query.flow().waveSize());
        mayGiveUp = query.assumes(Assumption.DOUBTFUL_PATHS_DO_NOT_RUN);
        tied = mayGiveUp ? TiedBranches.find(query.graph(), graph) : new BitSet();
        allowance = FIRST_ALLOWANCE + ALLOWANCE_PER_INSTRUCTION * query.code().count();
    }

    /** False if it has stopped telling the paths of one access from those of another. */
    boolean hasGivenUp(int instruction) {
        return givenUp.get(instruction);
    }

    /** Null if no path can go that way. */
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    @Nullable
    RaceState follow(UnrolledGraph.Turn turn, Move move, RaceState state) {
        List<ScalarState> onAny = new ArrayList<>(state.paths());
        // Neighbours mostly share their path.
        ScalarState before = null;
        ScalarState further = null;
        for (int rest = move.waves(); rest != 0; rest &= rest - 1) {
            if (state.pathOf(rest) != before) {
                before = state.pathOf(rest);
                further = follow(turn.original(), move, before);
            }
            if (further == null) {
                return null;
            }
            onAny.set(Waves.first(rest), further);
        }
        boolean isTied = turn.forks() && tied.get(turn.original().number());
        List<OpenAccess> kept = new ArrayList<>();
        for (OpenAccess access : state.openApartFrom(move.waves())) {
            boolean moves = (access.waves() & move.waves()) != 0;
            if (allowance <= 0) {
                givenUp.set(access.access().instruction());
                // What is known on no path is right on all.
                kept.addAll(mayGiveUp ? List.of() : List.of(access.on(ScalarState.UNKNOWN)));
                continue;
            } else if (moves && access.path() != before) {
                allowance--;
                before = access.path();
                further = follow(turn.original(), move, before);
            }
            if (isTied && (!moves || goesEitherWay(turn.original(), access.path()))) {
                givenUp.set(access.access().instruction());
            } else if (!moves) {
                kept.add(access);
            } else if (further != null) {
                kept.add(access.on(further));
            }
        }
        return new RaceState(OpenAccess.merged(kept), onAny, state.ahead());
    }

    private boolean goesEitherWay(Block block, ScalarState before) {
        int ways = 0;
        for (Edge edge : block.out()) {
            ways += tests.follow(block, edge, before) != null ? 1 : 0;
        }
        return ways > 1;
    }

    private @Nullable ScalarState follow(Block block, Move move, ScalarState before) {
        return move.orByAnother() ? tests.through(block, before) : tests.follow(block, move.edge(), before);
    }
}
