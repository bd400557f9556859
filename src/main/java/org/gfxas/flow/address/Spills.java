package org.gfxas.flow.address;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;

/**
 * An address that {@code v_writelane_b32} parks in a known lane, and {@code v_readlane_b32} fetches, has not escaped. Each
 * lane has a number past those of the registers, so that a {@link PointerState} holds it as it does an SGPR.
 */
final class Spills {
    static final int NO_LANE = -1;

    private static final int LANES = 64;

    private Spills() {}

    /** The lane that an instruction reads or writes, if it moves one and which is known. */
    static int laneOf(DecodedCode code, ScalarMachine constants, int instruction) {
        if (!code.is(instruction, Trait.MOVES_A_LANE) || code.operandCount(instruction) <= 2) {
            return NO_LANE;
        }
        int vgpr = code.operand(instruction, code.writesScalars(instruction) ? 1 : 0);
        ScalarValue lane = constants.read(instruction, 2, 0);
        if (lane == null || lane.kind() != ScalarValue.Kind.CONSTANT || Access.isDisplaced(vgpr)) {
            return NO_LANE;
        }
        return Access.REGISTERS + Access.first(vgpr) * LANES + (lane.number() & (LANES - 1));
    }

    /** The lanes with an address that lie in the registers of an operand. */
    static List<Integer> within(int access, Map<Integer, CodePointer> pointers) {
        List<Integer> lanes = new ArrayList<>();
        for (int lane : pointers.keySet()) {
            int offset = (lane - Access.REGISTERS) / LANES - Access.first(access);
            if (lane >= Access.REGISTERS && offset >= 0 && offset < Access.count(access)) {
                lanes.add(lane);
            }
        }
        return lanes;
    }
}
