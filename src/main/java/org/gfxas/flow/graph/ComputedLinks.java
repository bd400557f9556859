package org.gfxas.flow.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;

/**
 * Finds the jumps that look like a return and may be none, since their function has loaded or computed the address:
 *
 * <pre>
 * s_add_u32   s30, s30, 4     // skips an instruction of the caller
 * s_addc_u32  s31, s31, 0
 * s_setpc_b64 s[30:31]
 * </pre>
 *
 * A copy into the registers is taken to restore the link, as compilers do after a call of their own.
 */
final class ComputedLinks {
    private ComputedLinks() {}

    /**
     * The jumps, as instructions. Only a block's ways on inside its function are followed, and only through the blocks that
     * lead to a jump out of sight.
     */
    static BitSet find(Skeleton skeleton, BitSet leadToJumps) {
        BitSet found = new BitSet();
        List<ScalarSet> atStart = new ArrayList<>();
        Worklist pending = new Worklist(skeleton.count());
        ScalarSet links = ScalarSet.NONE;
        for (int block = 0; block < skeleton.count(); block++) {
            links = mayReturn(skeleton, block) ? links.with(ScalarSet.of(skeleton.link(block))) : links;
        }
        for (int block = 0; !links.isEmpty() && block < skeleton.count(); block++) {
            atStart.add(ScalarSet.NONE);
            pending.add(block);
        }
        while (!pending.isEmpty()) {
            int block = pending.take();
            if (!leadToJumps.get(block)) {
                continue;
            }
            ScalarSet computed = through(skeleton, block, atStart.get(block)).inCommonWith(links);
            if (mayReturn(skeleton, block) && computed.contains(skeleton.link(block))) {
                found.set(skeleton.last(block));
            }
            for (int i = 0; !skeleton.isCall(block) && i < skeleton.targets[block].length; i++) {
                arrive(skeleton.targets[block][i], computed, atStart, pending);
            }
            arrive(skeleton.nexts[block], computed, atStart, pending);
        }
        return found;
    }

    private static boolean mayReturn(Skeleton skeleton, int block) {
        return skeleton.unknown.get(block) && !skeleton.isCall(block) && skeleton.link(block) != Skeleton.NONE;
    }

    private static ScalarSet through(Skeleton skeleton, int block, ScalarSet before) {
        DecodedCode code = skeleton.code;
        ScalarSet computed = before;
        for (int instruction = skeleton.firsts[block]; instruction <= skeleton.last(block); instruction++) {
            if (code.writesScalars(instruction)) {
                boolean restores = code.is(instruction, Trait.COPIES)
                        || code.is(instruction, Trait.FORWARDS)
                        || code.operation(instruction) == Operation.CALL;
                ScalarSet written = ScalarSet.NONE.withWritesOf(code, instruction);
                computed = restores ? computed.without(written) : computed.with(written);
            }
        }
        return computed;
    }

    private static void arrive(int block, ScalarSet computed, List<ScalarSet> atStart, Worklist pending) {
        if (block != Skeleton.NONE && !atStart.get(block).includes(computed)) {
            atStart.set(block, atStart.get(block).with(computed));
            pending.add(block);
        }
    }
}
