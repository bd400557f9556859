package org.gfxas.flow.wait;

import java.util.BitSet;
import org.gfxas.collect.IntList;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.SharedByCopies;
import org.gfxas.flow.timing.PlannedWaits;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.decode.Access;

/**
 * Spares the copies of a function that only computes from being run. Each call may bring other claims, so all that the copies
 * share is which registers they use. Where none of those is claimed, the claims come out as they went in.
 */
final class PlainBlocks {
    /** In the place of a block's registers, if it must always be run. */
    private static final int[] NOT_PLAIN = {};

    private final TimingQuery query;
    private final PlannedWaits planned;
    private final CounterMachine machine;
    private final ImplicitAccesses implicit;
    /** The start and the end of each run of registers that a block uses. */
    private final SharedByCopies<int[]> registers;

    PlainBlocks(TimingQuery query, PlannedWaits planned, CounterMachine machine, ImplicitAccesses implicit) {
        this.query = query;
        this.planned = planned;
        this.machine = machine;
        this.implicit = implicit;
        registers = new SharedByCopies<>(query.graph());
    }

    /** Whether a block is sure to meet none of the claims on a board, and to change nothing. */
    boolean leavesAlone(Block block, Scoreboard board) {
        if (!machine.ignoresPlainInstructions() || !query.graph().hasOtherCopies(block)) {
            return false;
        }
        int[] runs = registers.get(block);
        if (runs == null) {
            runs = registersOf(block);
            registers.put(block, runs);
        }
        for (int i = 0; i < runs.length && board.hasClaims(); i += 2) {
            if (board.isAnyClaimed(runs[i], runs[i + 1])) {
                return false;
            }
        }
        return runs != NOT_PLAIN;
    }

    private int[] registersOf(Block block) {
        BitSet used = new BitSet();
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (!machine.isPlain(instruction) || !planned.before(instruction).isEmpty()) {
                return NOT_PLAIN;
            }
            for (int i = implicit.countWithOperands(instruction) - 1; i >= 0; i--) {
                int access = implicit.withOperands(instruction, i);
                if (Access.isDisplaced(access)) {
                    return NOT_PLAIN;
                } else if (Access.isUsed(access)) {
                    used.set(Access.first(access), Access.first(access) + Access.count(access));
                }
            }
        }
        IntList runs = new IntList();
        for (int start = used.nextSetBit(0); start >= 0; start = used.nextSetBit(used.nextClearBit(start))) {
            runs.add(start);
            runs.add(used.nextClearBit(start));
        }
        return runs.toArray();
    }
}
