package org.gfxas.flow.scalar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** A {@link ScalarState} that changes while a block runs. It knows what follows from a test, and nothing of instructions. */
final class ScalarRegisters {
    /** When there are more facts, the oldest goes. */
    private static final int MOST_FACTS = 24;

    /** Valid where {@link #known} says. */
    private final @Nullable ScalarValue[] values = new ScalarValue[Access.SCC + 1];

    private final long[] known = new long[values.length / Long.SIZE + 1];
    private final List<Fact> facts = new ArrayList<>();

    /** What it means if a flag is set, as far as the instructions of this block tell. */
    private final List<Meaning> meanings = new ArrayList<>();

    /** The state that was last loaded or saved, until something changes. Most blocks change nothing that is known. */
    private @Nullable ScalarState unchanged;

    private record Meaning(int flag, Fact.Outcome ifSet, ScalarSet inputs) {}

    @SuppressWarnings("ReferenceEquality") // It only saves work.
    void load(ScalarState state) {
        if (state == unchanged) {
            meanings.clear();
            return;
        }
        forgetAll();
        for (int i = 0; i < state.registers.length; i++) {
            set(state.registers[i], state.values[i]);
        }
        for (int i = 0; i < state.facts.size(); i++) {
            facts.add(state.facts.get(i));
        }
        unchanged = state;
    }

    ScalarState save() {
        unchanged = unchanged != null ? unchanged : newState();
        return unchanged;
    }

    private ScalarState newState() {
        int count = 0;
        for (long bits : known) {
            count += Long.bitCount(bits);
        }
        int[] registers = new int[count];
        ScalarValue[] held = new ScalarValue[count];
        for (int word = 0, i = 0; i < count; word++) {
            for (long rest = known[word]; rest != 0; rest &= rest - 1, i++) {
                registers[i] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                held[i] = Objects.requireNonNull(values[registers[i]]);
            }
        }
        return new ScalarState(registers, held, facts.isEmpty() ? List.of() : new ArrayList<>(facts));
    }

    @Nullable
    ScalarValue get(int register) {
        return register < values.length && isKnown(register) ? values[register] : null;
    }

    private boolean isKnown(int register) {
        return (known[register >> 6] >>> register & 1) != 0;
    }

    /** For a register that gets a new value, {@link #forgetFacts} must be called too. */
    void set(int register, @Nullable ScalarValue value) {
        if (value != null) {
            values[register] = value;
            known[register >> 6] |= 1L << register;
            unchanged = null;
        } else if (isKnown(register)) {
            known[register >> 6] &= ~(1L << register);
            unchanged = null;
        }
    }

    void forgetAll() {
        unchanged = null;
        Arrays.fill(known, 0);
        facts.clear();
        meanings.clear();
    }

    void forgetFacts(ScalarSet written) {
        for (int i = facts.size() - 1; i >= 0; i--) {
            if (facts.get(i).inputs().overlaps(written)) {
                facts.remove(i);
                unchanged = null;
            }
        }
        for (int i = meanings.size() - 1; i >= 0; i--) {
            if (meanings.get(i).inputs.overlaps(written)) {
                meanings.remove(i);
            }
        }
    }

    void add(Fact fact) {
        if (!ScalarState.isAmong(fact, facts)) {
            facts.add(fact);
            unchanged = null;
        }
        if (facts.size() > MOST_FACTS) {
            facts.remove(0);
        }
    }

    /** Notes that a flag, which has just been written, is set exactly if the outcome holds. */
    void define(int flag, Fact.Outcome ifSet) {
        meanings.add(new Meaning(flag, ifSet, ifSet.inputs().with(registersOf(flag))));
    }

    /** Learns that a flag is set, or clear. Returns false if it cannot be. */
    boolean assume(int flag, boolean isSet) {
        boolean possible = flag == Access.SCC
                ? narrow(flag, ValueSet.of(isSet ? 1 : 0), -1)
                : assume(new Fact.Flag(flag, 0, isSet, registersOf(flag)));
        for (int i = 0; possible && i < meanings.size(); i++) {
            Meaning meaning = meanings.get(i);
            possible = meaning.flag != flag || assume(isSet ? meaning.ifSet : meaning.ifSet.opposite());
        }
        return possible;
    }

    private boolean assume(Fact.Outcome outcome) {
        if (outcome instanceof Fact.Bound bound) {
            return narrow(bound.register(), bound.values(), -1);
        }
        for (int i = 0; i < facts.size(); i++) {
            if (outcome.contradicts(facts.get(i))) {
                return false;
            }
        }
        add(outcome);
        return !(outcome instanceof Fact.Comparison comparison) || narrowLimits(comparison);
    }

    private boolean narrowLimits(Fact.Comparison test) {
        for (int i = 0; i < facts.size(); i++) {
            if (facts.get(i) instanceof Fact.Approach approach && approach.isEndedBy(test)) {
                Residues counter = ScalarValue.integers(get(approach.counter())).residues();
                return narrow(approach.limit(), ValueSet.with(counter.upToBelow(approach.step())), -1);
            }
        }
        return true;
    }

    /** What will hold once a positive step has been added to a register, if that is known to be below another. */
    Fact.@Nullable Approach approach(int counter, int step) {
        for (int i = facts.size() - 1; i >= 0; i--) {
            if (facts.get(i) instanceof Fact.Comparison known) {
                int limit = known.left() == counter ? known.right() : known.left();
                if (limit != counter && known.ordersOf(counter, limit) == Orders.LESS) {
                    return new Fact.Approach(counter, step, limit, known.unsigned(), known.inputs());
                }
            }
        }
        return null;
    }

    /** Narrows a register, and in turn those that are derived from it or it from them, but for the one that it came from. */
    private boolean narrow(int register, ValueSet allowed, int cause) {
        ScalarValue value = get(register);
        ValueSet before = ScalarValue.integers(value);
        if ((value != null && !value.isInteger()) || allowed.includes(before)) {
            return true;
        }
        ValueSet left = before.intersection(allowed);
        if (left.isEmpty()) {
            return false;
        }
        set(register, ScalarValue.oneOf(left));
        // A register has one derivation at most, from an older value, so these form a tree.
        for (int i = 0; i < facts.size(); i++) {
            if (facts.get(i) instanceof Fact.Derivation link && !narrowAlong(link, register, left, cause)) {
                return false;
            }
        }
        return true;
    }

    private boolean narrowAlong(Fact.Derivation link, int register, ValueSet left, int cause) {
        if (link.result() == register && link.source() != cause) {
            return narrow(link.source(), link.sources(left), register);
        }
        return link.source() != register
                || link.result() == cause
                || narrow(link.result(), link.results(left), register);
    }

    static ScalarSet registersOf(int flag) {
        return flag == Access.SCC ? ScalarSet.of(flag) : ScalarSet.range(flag, flag + 2);
    }
}
