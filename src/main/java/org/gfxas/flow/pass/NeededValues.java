package org.gfxas.flow.pass;

import java.util.BitSet;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Property;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/**
 * Tells whether an instruction needs the value of a register that it reads. Correct code often reads one that nothing set:
 *
 * <pre>
 * v_writelane_b32 v1, s2, 0           keeps the other lanes of v1
 * v_xor_b32 v2, v2, v2                gives 0
 * v_lshlrev_b64 v[4:5], 32, v[2:3]    shifts v3 out
 * s_or_b32 s4, s4, exec_lo            sets the bits of the lanes that run, and only those are read later
 * </pre>
 */
record NeededValues(DecodedCode code, ImplicitAccesses implicit) {
    private static final Implicit[] REGISTERS = {Implicit.VCC, Implicit.SCC, Implicit.M0};

    /** Keeps the time in line with the size of the code. */
    private static final int LOOKAHEAD = 200;

    /** Those that the code itself must set, unless the descriptor does. The hardware looks after the trap registers. */
    BitSet registersOfInterest() {
        BitSet all = new BitSet();
        all.set(0, code.set().get(Property.SGPRS));
        all.set(Access.FIRST_VGPR, Access.REGISTERS);
        for (Implicit register : REGISTERS) {
            int access = implicit.of(register, Use.READ);
            all.set(Access.first(access), Access.first(access) + Access.count(access));
        }
        return all;
    }

    /** The {@link Implicit#bit} of each register of interest that has a part in a set. */
    int implicitsAmong(BitSet registers) {
        int bits = 0;
        for (Implicit register : REGISTERS) {
            int access = implicit.of(register, Use.READ);
            int first = Access.first(access);
            bits |= registers.get(first) || registers.get(first + Access.count(access) - 1) ? register.bit() : 0;
        }
        return bits;
    }

    /** The first register of a read that is needed and unset, or -1. */
    int firstLacking(int instruction, int access, BitSet unset) {
        int first = Access.first(access);
        int count = Access.count(access);
        int use = Access.use(access);
        int from = first + ((use & Use.READ_LOW) == 0 ? count / 2 : 0);
        int end = (use & Use.READ_HIGH) == 0 ? first + (count + 1) / 2 : first + Access.sureCount(access);
        int lacking = unset.nextSetBit(from);
        if (lacking < 0 || lacking >= end || Access.isDisplaced(access) || ignoresValue(instruction, access, unset)) {
            return -1;
        }
        return unset.nextClearBit(from) >= end || needsAll(instruction, access) ? lacking : -1;
    }

    /** Whether all that an instruction computes is written again, in its block, before anything reads it. */
    boolean isOverwritten(int instruction, int blockEnd) {
        if (code.counters(instruction) != 0) {
            return false;
        }
        BitSet results = new BitSet();
        for (int at = instruction; at < Math.min(blockEnd, instruction + LOOKAHEAD); at++) {
            BitSet written = registers(at, Use.WRITE);
            if (registers(at, Use.READ).intersects(results)) {
                return false;
            } else if (at == instruction) {
                results = written;
            } else {
                results.andNot(written);
            }
            if (results.isEmpty()) {
                return at > instruction;
            }
        }
        return false;
    }

    private BitSet registers(int instruction, int use) {
        BitSet registers = new BitSet();
        for (int i = 0; i < implicit.countWithOperands(instruction); i++) {
            int access = implicit.withOperands(instruction, i);
            if ((Access.use(access) & use) != 0) {
                registers.set(Access.first(access), Access.first(access) + Access.count(access));
            }
        }
        return registers;
    }

    /** A function saves and restores the registers that it uses, whether or not its caller has set them. */
    boolean mayOnlySave(int instruction) {
        return code.counters(instruction) != 0 || code.is(instruction, Trait.COPIES);
    }

    /** Compilers leave part of a wide number or of a store's data unset, but never part of an address or a matrix. */
    private boolean needsAll(int instruction, int access) {
        Unit unit = code.unit(instruction);
        if (unit == Unit.MATRIX || unit == Unit.SCALAR_MEMORY) {
            return true;
        } else if (unit != Unit.VECTOR_MEMORY) {
            return false;
        }
        int address = code.find(instruction, "vaddr");
        return Access.first(access) < Access.SCALARS
                || (address != DecodedCode.NONE && code.operand(instruction, address) == access);
    }

    private boolean ignoresValue(int instruction, int access, BitSet unset) {
        if (Access.writes(access)) {
            return !code.is(instruction, Trait.ACCUMULATES);
        } else if (Access.first(access) == Access.first(implicit.of(Implicit.M0, Use.READ))) {
            return code.is(instruction, Trait.MAY_IGNORE_M0);
        }
        int sources = 0;
        int same = 0;
        boolean anySet = false;
        boolean anyZero = false;
        boolean toItself = false;
        int exec = Access.first(implicit.of(Implicit.EXEC, Use.READ));
        boolean fromExec = false;
        boolean toExec = false;
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int other = code.operand(instruction, i);
            boolean isSame = Access.isUsed(other) && Access.first(other) == Access.first(access);
            boolean isExec = Access.isUsed(other) && Access.first(other) == exec;
            if (Access.writes(other)) {
                toItself |= isSame;
                toExec |= isExec;
            } else {
                sources++;
                fromExec |= isExec;
                same += isSame ? 1 : 0;
                anySet |= !Access.isUsed(other) || !unset.get(Access.first(other));
                anyZero |= code.isZero(instruction, i);
            }
        }
        return (code.is(instruction, Trait.COPIES) && toItself && sources == 1)
                || (fromExec && !toExec && Access.first(access) < Access.SCALARS)
                || (code.is(instruction, Trait.CANCELS) && same > 1)
                || (code.is(instruction, Trait.ZERO_WINS) && anyZero)
                || (code.is(instruction, Trait.SELECTS) && isOneOfTwoChoices(instruction, access, unset))
                || (code.is(instruction, Trait.PICKS_BITS) && anySet);
    }

    /** The choices follow the destination. */
    private boolean isOneOfTwoChoices(int instruction, int access, BitSet unset) {
        int first = code.operand(instruction, 1);
        int second = code.operand(instruction, 2);
        int other = access == first ? second : first;
        return (access == first || access == second) && !(Access.isUsed(other) && unset.get(Access.first(other)));
    }
}
