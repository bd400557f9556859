package org.gfxas.assemble.kernel;

import java.util.OptionalLong;
import org.gfxas.isa.decode.Access;

/** The highest named barrier that some code uses. Their ids are 1 to 16; the others are the work-group's and its kin. */
final class NamedBarriers {
    private static final int ALL = 16;

    /** Above these bits, {@code m0} holds the count of waves. */
    private static final int ID_IN_M0 = 0x3f;

    private int highest;

    /** Counts the current instruction, whose last operand gives a barrier. An id that is not known may be any. */
    void add(OperandTracker operands) {
        int last = operands.current().valueCount() - 1;
        OptionalLong operand = operands.constant(last);
        long id = operand.orElse(ALL);
        if (Access.isUsed(operands.access(last))) {
            id = Math.min(id & ID_IN_M0, ALL);
        }
        if (id <= ALL) {
            highest = Math.max(highest, (int) id);
        }
    }

    int highest() {
        return highest;
    }
}
