package org.gfxas.flow.scalar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.flow.code.ScalarSet;
import org.jspecify.annotations.Nullable;

/** What is known of the scalar registers at one place. It never changes, and lists only the few that are known. */
public final class ScalarState {
    public static final ScalarState UNKNOWN = new ScalarState(new int[0], new ScalarValue[0], List.of());

    /** In rising order. */
    final int[] registers;

    final ScalarValue[] values;

    /** The oldest first. */
    final List<Fact> facts;

    ScalarState(int[] registers, ScalarValue[] values, List<Fact> facts) {
        this.registers = registers;
        this.values = values;
        this.facts = facts;
    }

    public static ScalarState withKernargPointerIn(int register) {
        ScalarValue low = ScalarValue.of(ScalarValue.Kind.KERNARG_LOW, 0);
        return new ScalarState(new int[] {register, register + 1}, new ScalarValue[] {low, low.highHalf()}, List.of());
    }

    /** How many things it knows. */
    public int size() {
        return registers.length + facts.size();
    }

    public boolean holds(ScalarValue.Kind kind) {
        for (ScalarValue value : values) {
            if (value.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    /** Whether all that it says also holds in the other. */
    @SuppressWarnings("ReferenceEquality") // Paths mostly share one object.
    public boolean includes(ScalarState other) {
        for (int i = 0, theirs = 0; other != this && i < registers.length; i++) {
            while (theirs < other.registers.length && other.registers[theirs] < registers[i]) {
                theirs++;
            }
            boolean isKnown = theirs < other.registers.length && other.registers[theirs] == registers[i];
            if (!isKnown || (values[i] != other.values[theirs] && !values[i].includes(other.values[theirs]))) {
                return false;
            }
        }
        for (int i = 0; other != this && i < facts.size(); i++) {
            if (!isAmong(facts.get(i), other.facts)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a machine would do the same with either. */
    @SuppressWarnings("ReferenceEquality") // Paths mostly share one object.
    public boolean isSameAs(ScalarState other) {
        if (other == this) {
            return true;
        }
        boolean same = registers.length == other.registers.length && facts.size() == other.facts.size();
        for (int i = 0; same && i < registers.length; i++) {
            same = registers[i] == other.registers[i] && values[i].isSameAs(other.values[i]);
        }
        for (int i = 0; same && i < facts.size(); i++) {
            same = facts.get(i).isSameAs(other.facts.get(i));
        }
        return same;
    }

    /** What holds in both; this very object if that is all of it. */
    public ScalarState join(ScalarState other, Precision precision) {
        if (includes(other)) {
            return this;
        }
        @Nullable ScalarValue[] joined = new ScalarValue[registers.length];
        for (int i = 0; i < joined.length; i++) {
            joined[i] = values[i].join(other.get(registers[i]), precision);
        }
        List<Fact> common = new ArrayList<>();
        for (Fact fact : facts) {
            if (isAmong(fact, other.facts)) {
                common.add(fact);
            }
        }
        return with(joined, common);
    }

    /** What it knows of these registers alone; this very object if that is all. */
    public ScalarState only(ScalarSet wanted) {
        if (isAllAbout(wanted)) {
            return size() == 0 ? UNKNOWN : this;
        }
        @Nullable ScalarValue[] kept = new ScalarValue[registers.length];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = wanted.contains(registers[i]) ? values[i] : null;
        }
        List<Fact> about = new ArrayList<>();
        for (Fact fact : facts) {
            if (wanted.includes(fact.inputs())) {
                about.add(fact);
            }
        }
        return with(kept, about);
    }

    private boolean isAllAbout(ScalarSet some) {
        for (int register : registers) {
            if (!some.contains(register)) {
                return false;
            }
        }
        for (int i = 0, count = facts.size(); i < count; i++) {
            if (!some.includes(facts.get(i).inputs())) {
                return false;
            }
        }
        return true;
    }

    static boolean isAmong(Fact fact, List<Fact> known) {
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).isSameAs(fact)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable ScalarValue get(int register) {
        int index = Arrays.binarySearch(registers, register);
        return index < 0 ? null : values[index];
    }

    /** Takes a value, or null, for each of its registers. */
    private ScalarState with(@Nullable ScalarValue[] newValues, List<Fact> newFacts) {
        int count = 0;
        for (ScalarValue value : newValues) {
            count += value != null ? 1 : 0;
        }
        if (count == 0 && newFacts.isEmpty()) {
            return UNKNOWN;
        }
        ScalarState state = new ScalarState(new int[count], new ScalarValue[count], newFacts);
        for (int from = 0, to = 0; to < count; from++) {
            ScalarValue value = newValues[from];
            if (value != null) {
                state.registers[to] = registers[from];
                state.values[to++] = value;
            }
        }
        return state;
    }
}
