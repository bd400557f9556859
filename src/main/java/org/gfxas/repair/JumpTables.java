package org.gfxas.repair;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;

/**
 * Finds the code that a jump enters by an index. Nothing may be inserted there, since the size of a case is a number:
 *
 * <pre>
 *   s_getpc_b64 s[4:5]
 *   s_add_u32 s4, s4, s2      // s2 is 16 times the case, plus the distance to the first
 *   s_addc_u32 s5, s5, 0
 *   s_setpc_b64 s[4:5]
 *   ...                       // the table: blocks in a row that no known edge leads to
 * </pre>
 */
final class JumpTables {
    private JumpTables() {}

    /** The words inside a table, less its first. */
    static BitSet find(CodeFlow flow) {
        DecodedCode code = flow.graph().code();
        Map<Integer, Block> unreached = new HashMap<>();
        for (Block block : flow.graph().blocks()) {
            if (!block.isEmpty() && block.in().isEmpty()) {
                unreached.put(code.word(block.first()), block);
            }
        }
        BitSet inside = new BitSet();
        for (Block block : flow.graph().blocks()) {
            if (block.hasUnknownEdge() && isIndexed(block, code)) {
                int start = code.end(block.last());
                int end = start;
                for (Block next = unreached.get(end);
                        next != null && !code.image().isBarrier(end);
                        next = unreached.get(end)) {
                    end = code.end(next.last());
                }
                inside.set(Math.min(start + 1, end), end);
            }
        }
        return inside;
    }

    /** Whether its last instruction jumps by a register, or to a sum of two registers. */
    private static boolean isIndexed(Block block, DecodedCode code) {
        int jump = block.last();
        if (code.operation(jump) != Operation.JUMP || code.hasLabel(jump)) {
            return code.operation(jump) == Operation.ADD_TO_PC;
        }
        int target = Access.first(code.operand(jump, 0));
        for (int instruction = jump - 1; instruction >= block.first(); instruction--) {
            int result = code.operandCount(instruction) == 0 ? 0 : code.operand(instruction, 0);
            if (Access.writes(result) && Access.first(result) == target) {
                if (!code.operation(instruction).isLowSum()) {
                    return false;
                } else if (code.operandCount(instruction) == 3
                        && Access.reads(code.operand(instruction, 1))
                        && Access.reads(code.operand(instruction, 2))) {
                    return true;
                }
            }
        }
        return false;
    }
}
