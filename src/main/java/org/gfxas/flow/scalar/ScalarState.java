package org.gfxas.flow.scalar;

import org.gfxas.flow.code.ScalarSet;

/** What is known of the scalar registers at one place. It never changes, and lists only the few that are known. */
public final class ScalarState {
    public static final ScalarState UNKNOWN = new ScalarState(new int[0], new ScalarValue[0]);

    /** In rising order. */
    final int[] registers;

    final ScalarValue[] values;

    ScalarState(int[] registers, ScalarValue[] values) {
        this.registers = registers;
        this.values = values;
    }

    public static ScalarState withKernargPointerIn(int register) {
        ScalarValue low = ScalarValue.of(ScalarValue.Kind.KERNARG_LOW, 0);
        return new ScalarState(new int[] {register, register + 1}, new ScalarValue[] {low, low.highHalf()});
    }

    public boolean holds(ScalarValue.Kind kind) {
        for (ScalarValue value : values) {
            if (value.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    /** What this and the other agree on; this very object if that is all of it. */
    public ScalarState inCommonWith(ScalarState other) {
        boolean[] kept = new boolean[registers.length];
        for (int i = 0, j = 0; i < kept.length; i++) {
            while (j < other.registers.length && other.registers[j] < registers[i]) {
                j++;
            }
            kept[i] = j < other.registers.length
                    && other.registers[j] == registers[i]
                    && ScalarValue.agree(values[i], other.values[j]);
        }
        return keep(kept);
    }

    /** What is left after code that may write these registers, and {@code scc}. */
    public ScalarState without(ScalarSet written) {
        boolean[] kept = new boolean[registers.length];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = registers[i] != ScalarMachine.SCC && !written.contains(registers[i]);
        }
        return keep(kept);
    }

    private ScalarState keep(boolean[] kept) {
        int count = 0;
        for (boolean stays : kept) {
            count += stays ? 1 : 0;
        }
        if (count == kept.length) {
            return this;
        }
        ScalarState fewer = new ScalarState(new int[count], new ScalarValue[count]);
        for (int from = 0, to = 0; to < count; from++) {
            if (kept[from]) {
                fewer.registers[to] = registers[from];
                fewer.values[to++] = values[from];
            }
        }
        return fewer;
    }
}
