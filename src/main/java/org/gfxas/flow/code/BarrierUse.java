package org.gfxas.flow.code;

import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction does with a barrier. {@code s_barrier} both signals and waits. From gfx12 on those are two
 * instructions, and each names its barrier by an id. A few others set a barrier up, and do neither.
 *
 * @param id {@link #UNKNOWN} if the instruction does not hold it
 * @param signals whether it tells the other waves that this one has arrived
 * @param waits whether it goes on only once the barrier is complete
 */
public record BarrierUse(int id, boolean signals, boolean waits) {
    public static final int WORKGROUP = -1;
    public static final int CLUSTER = -3;

    // The trap handler's own two.
    public static final int TRAP = -2;
    public static final int CLUSTER_TRAP = -4;

    /** To join this is to be a member of none. Anything else does nothing with it. */
    public static final int NO_BARRIER = 0;

    /** The named barriers have the ids from 1 to this one. */
    public static final int LAST_NAMED = 16;

    /** The id is in {@code m0}, or is that of the barrier which the wave has joined. */
    public static final int UNKNOWN = Integer.MIN_VALUE;

    /** Above these bits, {@code m0} holds the count of waves. */
    private static final int ID_IN_M0 = 0x3f;

    /** Null for an instruction that has nothing to do with barriers. */
    public static @Nullable BarrierUse of(DecodedCode code, int instruction) {
        boolean signals = code.is(instruction, Trait.BARRIER);
        boolean waits = code.is(instruction, Trait.AWAITS_BARRIER);
        if (code.is(instruction, Trait.NAMES_BARRIER)) {
            return new BarrierUse(idOf(code, instruction), signals, waits);
        } else if (code.operation(instruction) == Operation.LEAVE_BARRIER) {
            return new BarrierUse(UNKNOWN, false, false);
        }
        return signals ? new BarrierUse(WORKGROUP, true, waits) : null;
    }

    public static boolean signalsOrWaits(DecodedCode code, int instruction) {
        return code.is(instruction, Trait.BARRIER) || code.is(instruction, Trait.AWAITS_BARRIER);
    }

    /** Whether the set has two instructions for a barrier. */
    public static boolean isSplitIn(InstructionSet set) {
        return set.forms("s_barrier").isEmpty();
    }

    /** The id that an instruction takes from this value of {@code m0}. */
    public static int idIn(int m0) {
        return m0 & ID_IN_M0;
    }

    /** The count of waves that it takes from there. */
    public static int countIn(int m0) {
        return m0 >>> Short.SIZE;
    }

    public boolean isOfWorkgroup() {
        return id == WORKGROUP;
    }

    public boolean isNamed() {
        return id > 0 && id <= LAST_NAMED;
    }

    public boolean mayBeNamed() {
        return id == UNKNOWN || isNamed();
    }

    private static int idOf(DecodedCode code, int instruction) {
        int last = code.operandCount(instruction) - 1;
        int access = code.operand(instruction, last);
        if (Access.kind(access) == 0) {
            return (short) code.number(instruction, last);
        }
        return !Access.isUsed(access) && InlineConstants.isInteger(Access.first(access))
                ? InlineConstants.integer(Access.first(access))
                : UNKNOWN;
    }
}
