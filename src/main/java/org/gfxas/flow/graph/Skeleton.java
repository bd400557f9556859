package org.gfxas.flow.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import org.gfxas.collect.IntList;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;

/** The basic blocks of the decoded code, each once and in the order of decoding, before calls are followed. */
final class Skeleton {
    static final int NONE = -1;

    private static final int[] NO_TARGETS = {};

    final DecodedCode code;

    /** The first instruction of each block, and then the number of instructions. */
    final int[] firsts;

    /** The blocks that each one's last instruction may branch to or call. */
    final int[][] targets;

    /** The block after each, if a path runs on to there. */
    final int[] nexts;

    /** The blocks whose last instruction may go to a place that {@link #targets} does not tell. */
    final BitSet unknown = new BitSet();

    /** The sets and the map are by instruction: those that start a block, where each goes, and those that may go elsewhere too. */
    Skeleton(DecodedCode code, BitSet leaders, Map<Integer, int[]> targetWords, BitSet doubtful) {
        this.code = code;
        int count = leaders.get(0, code.count()).cardinality();
        firsts = new int[count + 1];
        for (int block = 0, leader = -1; block < count; block++) {
            leader = leaders.nextSetBit(leader + 1);
            firsts[block] = leader;
        }
        firsts[count] = code.count();
        targets = new int[count][];
        nexts = new int[count];
        for (int block = 0; block < count; block++) {
            int last = last(block);
            Operation ending = ending(block);
            int[] words = ending.hasTarget() ? targetWords.getOrDefault(last, NO_TARGETS) : NO_TARGETS;
            targets[block] = words.length == 0 ? NO_TARGETS : new int[words.length];
            for (int i = 0; i < words.length; i++) {
                targets[block][i] = blockAt(words[i]);
            }
            nexts[block] = ending.runsOn() && !code.image().isBarrier(code.end(last)) ? blockAt(code.end(last)) : NONE;
            unknown.set(
                    block, ending.endsBlock() && ending != Operation.END && (words.length == 0 || doubtful.get(last)));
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

    boolean isCall(int block) {
        return ending(block) == Operation.CALL;
    }

    /** The register in which a call leaves its return address, or through which a jump goes; else {@link #NONE}. */
    int link(int block) {
        int access = isCall(block) || ending(block) == Operation.JUMP ? code.operand(last(block), 0) : 0;
        return Access.isUsed(access) ? Access.first(access) : NONE;
    }

    /** {@link #NONE} if none starts there. */
    int blockAt(int word) {
        return Math.max(Arrays.binarySearch(firsts, code.at(word)), NONE);
    }

    /** The blocks from which a path leads to a jump out of sight, as a return is. It steps over calls. */
    BitSet blocksThatMayReturn() {
        IntList[] predecessors = new IntList[count()];
        IntList pending = new IntList();
        for (int block = 0; block < count(); block++) {
            addPredecessor(predecessors, nexts[block], block);
            if (!isCall(block)) {
                for (int target : targets[block]) {
                    addPredecessor(predecessors, target, block);
                }
                if (unknown.get(block)) {
                    pending.add(block);
                }
            }
        }
        BitSet found = new BitSet();
        while (!pending.isEmpty()) {
            int block = pending.removeLast();
            for (int i = 0; !found.get(block) && predecessors[block] != null && i < predecessors[block].size(); i++) {
                pending.add(predecessors[block].get(i));
            }
            found.set(block);
        }
        return found;
    }

    private static void addPredecessor(IntList[] predecessors, int block, int predecessor) {
        if (block != NONE) {
            predecessors[block] = predecessors[block] != null ? predecessors[block] : new IntList();
            predecessors[block].add(predecessor);
        }
    }
}
