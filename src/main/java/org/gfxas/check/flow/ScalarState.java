package org.gfxas.check.flow;

import static org.gfxas.check.flow.ScalarValue.UNKNOWN;

import java.util.Arrays;
import java.util.OptionalInt;
import org.gfxas.kernel.descriptor.DescriptorField;
import org.gfxas.kernel.descriptor.KernelDescriptor;

/** The {@link ScalarValue} of every SGPR at one place in the code. A new one knows nothing. */
final class ScalarState {
    /** The most SGPRs that a processor has. */
    static final int REGISTERS = 106;

    /** After the registers comes what {@code scc} carries from the low half of a sum; see {@link ScalarMachine}. */
    private static final int CARRY = REGISTERS;

    private final long[] values = new long[REGISTERS + 1];

    static ScalarState atEntry(KernelDescriptor descriptor) {
        long enabled = 0;
        for (DescriptorField field : DescriptorField.values()) {
            enabled += field.userSgprs() * descriptor.get(field);
        }
        long userSgprs = Math.max(enabled, descriptor.get(DescriptorField.USER_SGPR_COUNT));
        ScalarState state = new ScalarState();
        Arrays.fill(state.values, (int) Math.min(userSgprs, REGISTERS), REGISTERS, ScalarValue.UNSET);
        OptionalInt pointer = descriptor.firstUserSgpr(DescriptorField.USER_SGPR_KERNARG_SEGMENT_PTR);
        if (pointer.isPresent()) {
            state.set(pointer.getAsInt(), ScalarValue.KERNARG);
            state.set(pointer.getAsInt() + 1, ScalarValue.highHalf(ScalarValue.KERNARG));
        }
        return state;
    }

    long get(int register) {
        return register < REGISTERS ? values[register] : UNKNOWN;
    }

    void set(int register, long value) {
        if (register < REGISTERS) {
            values[register] = value;
        }
    }

    /** The low half, if the pair from this register holds an address of this kind; else unknown. */
    long address(int register, long kind) {
        long low = get(register);
        return ScalarValue.kind(low) == kind && get(register + 1) == ScalarValue.highHalf(low) ? low : UNKNOWN;
    }

    long carry() {
        return values[CARRY];
    }

    void setCarry(long carry) {
        values[CARRY] = carry;
    }

    /** Forgets what an instruction writes. */
    void forget(long footprint) {
        int first = Footprint.firstWritten(footprint);
        for (int register = first + Footprint.written(footprint) - 1; register >= first; register--) {
            values[register] = UNKNOWN;
        }
        if (Footprint.writesScc(footprint)) {
            values[CARRY] = UNKNOWN;
        }
    }

    /** Forgets what some code may write. */
    void forget(Reach code) {
        for (int register = 0; register < REGISTERS; register++) {
            values[register] = code.writes(register) ? UNKNOWN : values[register];
        }
        values[CARRY] = UNKNOWN;
    }

    void forgetAll() {
        Arrays.fill(values, UNKNOWN);
    }

    void copyFrom(ScalarState other) {
        System.arraycopy(other.values, 0, values, 0, values.length);
    }

    /** Keeps what both agree on, and tells whether that is less than before. */
    boolean merge(ScalarState other) {
        boolean changed = false;
        for (int i = 0; i < values.length; i++) {
            if (values[i] != other.values[i] && values[i] != UNKNOWN) {
                values[i] = UNKNOWN;
                changed = true;
            }
        }
        return changed;
    }
}
