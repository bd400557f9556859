package org.gfxas.assemble.kernel;

import java.util.OptionalLong;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.isa.decode.Access;

/** The highest named barrier that some code uses. */
final class NamedBarriers {
    private int highest;

    /** Counts the current instruction, whose last operand gives a barrier. An id that is not known may be any. */
    void add(OperandTracker operands) {
        int last = operands.current().valueCount() - 1;
        OptionalLong operand = operands.constant(last);
        long id = operand.orElse(BarrierUse.LAST_NAMED);
        if (Access.isUsed(operands.access(last))) {
            id = Math.min(BarrierUse.idIn((int) id), BarrierUse.LAST_NAMED);
        }
        if (id <= BarrierUse.LAST_NAMED) {
            highest = Math.max(highest, (int) id);
        }
    }

    int highest() {
        return highest;
    }
}
