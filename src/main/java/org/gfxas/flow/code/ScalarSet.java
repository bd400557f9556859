package org.gfxas.flow.code;

import org.gfxas.isa.Effects;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.decode.Access;

/**
 * A set of the registers below {@link Access#SCALARS}, and {@link Access#SCC}.
 *
 * @param low a bit for each of the first 64
 */
public record ScalarSet(long low, long high, boolean scc) {
    public static final ScalarSet NONE = new ScalarSet(0, 0, false);

    private static final ScalarSet SCC = new ScalarSet(0, 0, true);
    private static final ScalarSet VCC = range(Access.VCC, Access.VCC + 2);
    private static final ScalarSet EXEC = range(Access.EXEC, Access.EXEC + 2);

    /** {@code m0} has one of two codes, and {@code null} the other. */
    private static final ScalarSet M0 = range(Access.EXEC - 2, Access.EXEC);

    public static ScalarSet of(int register) {
        return register == Access.SCC ? SCC : range(register, register + 1);
    }

    /** The registers from {@code first} up to, but not including, {@code end}. */
    public static ScalarSet range(int first, int end) {
        return new ScalarSet(between(first, end), between(first - Long.SIZE, end - Long.SIZE), false);
    }

    /** With the registers that an instruction's operands may write; this very object if it holds them all. */
    public ScalarSet withWritesOf(DecodedCode code, int instruction) {
        return code.writesAnyScalar(instruction) ? changedTo(-1, -1, scc) : withOperands(code, instruction, true);
    }

    /** Also with those that it writes without naming them. */
    public ScalarSet withAllWritesOf(DecodedCode code, int instruction) {
        ScalarSet all = code.writesScalars(instruction) ? withWritesOf(code, instruction) : this;
        if (Effects.writes(code.effects(instruction)) != 0) {
            all = code.writes(instruction, Implicit.SCC) ? all.with(SCC) : all;
            all = code.writes(instruction, Implicit.VCC) ? all.with(VCC) : all;
            all = code.writes(instruction, Implicit.EXEC) ? all.with(EXEC) : all;
            all = code.writes(instruction, Implicit.M0) ? all.with(M0) : all;
        }
        return all;
    }

    /** With the registers that an instruction's operands read. */
    public ScalarSet withReadsOf(DecodedCode code, int instruction) {
        return withOperands(code, instruction, false);
    }

    public boolean isEmpty() {
        return (low | high) == 0 && !scc;
    }

    public boolean contains(int register) {
        return register < Access.SCALARS
                ? ((register < Long.SIZE ? low : high) >>> register & 1) != 0
                : scc && register == Access.SCC;
    }

    public boolean includes(ScalarSet other) {
        return (other.low & ~low | other.high & ~high) == 0 && (scc || !other.scc);
    }

    public boolean overlaps(ScalarSet other) {
        return (low & other.low | high & other.high) != 0 || (scc && other.scc);
    }

    /** This very object if it already holds the other. */
    public ScalarSet with(ScalarSet other) {
        return changedTo(low | other.low, high | other.high, scc || other.scc);
    }

    public ScalarSet without(ScalarSet other) {
        return changedTo(low & ~other.low, high & ~other.high, scc && !other.scc);
    }

    public ScalarSet inCommonWith(ScalarSet other) {
        return changedTo(low & other.low, high & other.high, scc && other.scc);
    }

    private ScalarSet withOperands(DecodedCode code, int instruction, boolean written) {
        long newLow = low;
        long newHigh = high;
        for (int at = code.firstAccess(instruction), last = code.firstAccess(instruction + 1); at < last; at++) {
            int access = code.access(at);
            if (Access.first(access) < Access.SCALARS && (written ? Access.writes(access) : Access.reads(access))) {
                int first = Access.first(access);
                int end = first + Access.count(access);
                newLow |= between(first, end);
                newHigh |= between(first - Long.SIZE, end - Long.SIZE);
            }
        }
        return changedTo(newLow, newHigh, scc);
    }

    private ScalarSet changedTo(long newLow, long newHigh, boolean newScc) {
        return newLow == low && newHigh == high && newScc == scc ? this : new ScalarSet(newLow, newHigh, newScc);
    }

    private static long between(int first, int end) {
        return below(end) & ~below(first);
    }

    private static long below(int bit) {
        return bit <= 0 ? 0 : bit >= Long.SIZE ? -1 : (1L << bit) - 1;
    }
}
