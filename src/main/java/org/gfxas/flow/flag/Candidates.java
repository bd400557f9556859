package org.gfxas.flow.flag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;

/**
 * Tells which flags are worth following. Nearly every high half takes its carry straight from its low half, and most
 * registers that hold a comparison never get a carry, so one look at the code rules out most flags.
 */
final class Candidates {
    /** So many instructions before a high half are searched for its low half. */
    private static final int REACH = 64;

    private final DecodedCode code;
    private final FlagOperands operands;

    /** The registers just below the result of a sum whose carry does not plainly come from there. */
    private final BitSet lowHalves = new BitSet();

    /** The lane masks that some instruction writes beside its result. */
    private final boolean[] contended = new boolean[Access.FIRST_VGPR];

    /** By register, the last instruction so far that has written it, or the other half of its pair. */
    private final int[] writers = new int[Access.SCC + 1];

    private final List<Loss> strayCarries = new ArrayList<>();

    Candidates(FlowGraph graph, FlagOperands operands) {
        this.operands = operands;
        code = graph.code();
        Arrays.fill(writers, DecodedCode.NONE);
        for (Block block : graph.distinctBlocks()) {
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                // A high half may send its own carry to null.
                boolean matters =
                        code.changesScalars(instruction) || code.operandCount(instruction) > FlagOperands.CARRY_IN;
                if (matters && !code.writesAnyScalar(instruction)) {
                    add(block, instruction);
                }
            }
        }
    }

    /** Whether a high half somewhere may be meant for the carry of this sum. */
    boolean isLowHalf(int sum) {
        return lowHalves.get(operands.result(sum));
    }

    boolean mayBeReplaced(int mask) {
        return contended[Access.first(mask)] || contended[Access.first(mask) + Access.count(mask) - 1];
    }

    /** The vector sums that leave no carry where a high half takes one. */
    List<Loss> strayCarries() {
        return strayCarries;
    }

    private void add(Block block, int instruction) {
        if (operands.takesCarry(instruction)) {
            addHighHalf(block, instruction);
        }
        if (code.writes(instruction, Implicit.SCC)) {
            writers[Access.SCC] = instruction;
        }
        int first = code.firstAccess(instruction);
        for (int at = first, results = code.endOfResults(instruction); at < results; at++) {
            int access = code.access(at);
            if (Access.writesScalars(access)) {
                boolean isFlag = !operands.isResult(instruction, at - first);
                int end = Access.first(access) + Access.count(access);
                for (int register = Access.first(access); register < end; register++) {
                    writers[register & ~1] = instruction;
                    writers[register] = instruction;
                    contended[register] |= isFlag;
                }
            }
        }
    }

    private void addHighHalf(Block block, int high) {
        int register = operands.carryTaken(high);
        int writer = writers[Math.min(register, Access.SCC)];
        boolean isInBlock = writer >= block.first() && writer < high;
        if (operands.result(high) == 0
                || (isInBlock && operands.carries(writer) && operands.resultsArePair(writer, high))) {
            return;
        }
        lowHalves.set(operands.result(high) - 1);
        int low = isInBlock && register != Access.SCC ? lowHalfAfter(writer, high) : DecodedCode.NONE;
        // The writer may have found the carry from the same operands.
        if (low != DecodedCode.NONE
                && (operands.takesCarry(writer) || !operands.shareRegister(writer, low, register))) {
            int access = code.operand(high, FlagOperands.CARRY_IN);
            strayCarries.add(new Loss(new Flag(access, low, DecodedCode.NONE, DecodedCode.NONE, writer), high, true));
        }
    }

    /** The last instruction between the two whose result is the low half, if that is a sum. */
    private int lowHalfAfter(int writer, int high) {
        for (int low = high - 1; low > Math.max(writer, high - REACH); low--) {
            if (code.operandCount(low) > 0
                    && Access.writes(code.operand(low, 0))
                    && operands.resultsArePair(low, high)) {
                boolean isSum = code.is(low, Trait.SUMS) && Access.count(code.operand(low, 0)) == 1;
                return isSum && !operands.takesCarry(low) ? low : DecodedCode.NONE;
            }
        }
        return DecodedCode.NONE;
    }
}
