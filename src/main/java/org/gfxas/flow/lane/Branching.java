package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.Loops;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;

/**
 * The ways in which some waves can leave a block. Where a flag is known, each wave goes its own way. The others all go one
 * way, or all the other.
 */
final class Branching {
    /** In visits before its branch. */
    private static final int FARTHEST_TEST = 16;

    /** One possible outcome. Waves that have no move end there. */
    record Way(List<Move> moves, Decisions decisions) {}

    final List<Way> ways = new ArrayList<>(2);

    /** Whether the waves may also disagree on what is not known, which no way shows. */
    boolean mayPart;

    private final DecodedCode code;
    private final Loops loops;
    private final Waves waves;
    private final LaneMachine machine;
    private final Visit visit;
    private final Block block;
    private final int running;
    private final boolean trustsSteps;
    private final boolean mayLackLanes;

    /** For a machine that is about to run the block's last instruction. Takes whether the size of the group is a guess. */
    Branching(Slice slice, LaneMachine machine, Visit visit, boolean isGuess) {
        code = slice.graph.code();
        loops = slice.graph.loops();
        this.machine = machine;
        this.visit = visit;
        block = visit.running().at().block;
        running = visit.running().waves();
        Decisions before = visit.decisions;
        trustsSteps = slice.trustsSteps;
        mayLackLanes = isGuess && !trustsSteps;
        waves = machine.waves;
        Edge taken = block.edge(Edge.Kind.TAKEN);
        Edge next = block.edge(Edge.Kind.NEXT);
        Operation operation = code.operation(block.last());
        if (!slice.chooses(block) && !block.out().isEmpty()) {
            Edge overCall = block.edge(Edge.Kind.OVER_CALL);
            ways.add(new Way(
                    List.of(new Move(
                            running, overCall != null ? overCall : block.out().get(0), true)),
                    before));
            return;
        } else if (operation.testsFlag() && taken != null && next != null) {
            boolean ifSet = operation.branchesIfSet();
            onFlag(ifSet ? taken : next, ifSet ? next : taken, before);
            return;
        }
        for (Edge edge : block.out()) {
            ways.add(new Way(List.of(new Move(running, edge, false)), before));
        }
        if (ways.isEmpty()) {
            ways.add(new Way(List.of(), before));
        }
        mayPart = ways.size() > 1 && !machine.numbersOfSources(block.last()).isAlikeIn(running, waves);
    }

    private void onFlag(Edge ifSet, Edge ifClear, Decisions before) {
        int last = block.last();
        Implicit register = code.reads(last, Implicit.SCC)
                ? Implicit.SCC
                : code.reads(last, Implicit.VCC) ? Implicit.VCC : Implicit.EXEC;
        LaneValue flag = machine.read(register);
        // A wave of a smaller group is sure to have only its first lane.
        long sure = mayLackLanes && register != Implicit.SCC ? 1 : -1;
        int set = 0;
        int open = 0;
        for (int rest = running; rest != 0; rest &= rest - 1) {
            int item = waves.firstItem(Waves.first(rest));
            if ((flag.bits(item) & sure) != 0) {
                set |= rest & -rest;
            } else if ((flag.bits(item) | flag.unknown(item)) != 0) {
                open |= rest & -rest;
            }
        }
        boolean onLanes = register == Implicit.EXEC;
        // Code that is run with lanes that may be off leaves all that it could leave if it were skipped.
        if (open == 0 || (onLanes && trustsSteps && !loops.isControlledBy(block))) {
            boolean parts = (set | open) != 0 && (set | open) != running;
            add(set | open, ifSet, ifClear, onLanes && parts ? before.whileLanesPart() : before);
            return;
        }
        boolean isAlike = flag.numbers.isAlikeIn(open, waves);
        // Whatever waves do with lanes that may be off, no check claims anything of it.
        mayPart = !isAlike && !(trustsSteps && onLanes);
        boolean keepsStep = trustsSteps && isAlike && (running != machine.alive() || before.leaveBehind(running));
        long test = keepsStep ? test(register) : 0;
        Boolean decided = keepsStep ? before.find(test, running) : null;
        for (boolean isSet : new boolean[] {false, true}) {
            if (decided == null || decided == isSet) {
                add(
                        isSet ? set | open : set,
                        ifSet,
                        ifClear,
                        keepsStep ? before.with(test, last, isSet, running) : before);
            }
        }
    }

    private void add(int set, Edge ifSet, Edge ifClear, Decisions decisions) {
        List<Move> moves = new ArrayList<>(2);
        if (set != 0) {
            moves.add(new Move(set, ifSet, false));
        }
        if (set != running) {
            moves.add(new Move(running & ~set, ifClear, false));
        }
        ways.add(new Way(moves, decisions));
    }

    /** The words of the instruction that has set the flag, or else the place of the branch. */
    private long test(Implicit flag) {
        int register = flag == Implicit.SCC ? Access.SCC : flag == Implicit.VCC ? Access.VCC : Access.EXEC;
        Visit earlier = visit;
        for (int back = 0; earlier != null && back < FARTHEST_TEST; back++, earlier = earlier.parent) {
            int[] slice = (earlier.running().waves() & running) == 0
                    ? new int[0]
                    : earlier.running().at().slice;
            for (int i = slice.length - 1; i >= 0; i--) {
                if (ScalarSet.NONE.withAllWritesOf(code, slice[i]).contains(register)) {
                    return Arrays.hashCode(code.words(slice[i]));
                }
            }
        }
        return block.last();
    }
}
