package org.gfxas.flow.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;

/** The blocks while a graph is built: numbered in the order of decoding, and each with at most two ways on. */
final class Skeleton {
    static final int NONE = -1;

    final DecodedCode code;

    /** The first instruction of each block, and then the number of instructions. */
    final int[] firsts;

    /** The block that each one's last instruction branches to or calls. */
    final int[] targets;

    /** The block after each, if a path runs on to there. */
    final int[] nexts;

    /** The blocks whose last instruction may go to a place that {@link #targets} does not tell. */
    final BitSet unknown = new BitSet();

    /** The sets and the map are by instruction: those that start a block, where each goes, and those that may go elsewhere too. */
    Skeleton(DecodedCode code, BitSet leaders, Map<Integer, Integer> targetWords, BitSet doubtful) {
        this.code = code;
        int count = leaders.get(0, code.count()).cardinality();
        firsts = new int[count + 1];
        for (int block = 0, leader = -1; block < count; block++) {
            leader = leaders.nextSetBit(leader + 1);
            firsts[block] = leader;
        }
        firsts[count] = code.count();
        targets = new int[count];
        nexts = new int[count];
        for (int block = 0; block < count; block++) {
            int last = last(block);
            Operation ending = ending(block);
            Integer target = ending.hasTarget() ? targetWords.get(last) : null;
            targets[block] = target == null ? NONE : blockAt(target);
            nexts[block] = ending.runsOn() && !code.image().isBarrier(code.end(last)) ? blockAt(code.end(last)) : NONE;
            unknown.set(block, ending.endsBlock() && ending != Operation.END && (target == null || doubtful.get(last)));
        }
    }

    int count() {
        return targets.length;
    }

    int last(int block) {
        return firsts[block + 1] - 1;
    }

    Operation ending(int block) {
        return code.operation(last(block));
    }

    /** Whether a wave that has run a block may find no code of its own. Compilers end a function with a trap or a call that never returns. */
    boolean hasOpenEnd(int block) {
        int last = last(block);
        if (!ending(block).runsOn() || isCall(block) || code.is(last, Trait.TRAPS)) {
            return code.is(last, Trait.PADS);
        }
        return nexts[block] == NONE || code.image().startsKernel(code.end(last));
    }

    boolean isCall(int block) {
        return ending(block) == Operation.CALL;
    }

    /** The register in which a call leaves its return address, or through which a jump goes; else {@link #NONE}. */
    int link(int block) {
        int access = isCall(block) || ending(block) == Operation.JUMP ? code.operand(last(block), 0) : 0;
        return Access.isUsed(access) ? Access.first(access) : NONE;
    }

    private int blockAt(int word) {
        return Arrays.binarySearch(firsts, code.at(word));
    }
}
