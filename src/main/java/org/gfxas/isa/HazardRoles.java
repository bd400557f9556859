package org.gfxas.isa;

/**
 * The parts that one form plays in the rows of hazards.tbl. Rows are bits of a {@code long}.
 *
 * @param first the rows that it can begin
 * @param second those in which it can come too soon
 * @param cure those that it ends
 * @param count those to whose distance it adds, where that is not in wait states
 * @param firstWithoutScalars the rows that it can begin if it writes no scalar register, as most do not
 * @param passes the last of these that holds has its passes as its value
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every instruction.
public record HazardRoles(
        SideMasks first, SideMasks second, SideMasks cure, SideMasks count, long firstWithoutScalars, Guard[] passes) {
    /** The columns of a row that name instructions, in the order of the components. */
    public enum Side {
        FIRST,
        SECOND,
        CURE,
        COUNT
    }

    /** What an instruction does with a register. It keeps the part of a result that it does not write. */
    public enum Verb {
        READS,
        KEEPS,
        WRITES
    }

    /**
     * The rows in which the form takes one side.
     *
     * @param all every row below
     * @param whole the rows that ask for no register
     * @param byRegister the others
     * @param unnamed of these, the rows for registers that no operand names, by {@link Verb}
     * @param named the same for each operand in turn. The last operand's also serve for any after it.
     */
    public record SideMasks(long all, GuardedRows whole, GuardedRows byRegister, long[] unnamed, long[] named) {
        /** The rows that it can take if it writes only vector registers, given those that accept such a register. */
        long withoutScalarWrites(long onVectors) {
            int verbs = Verb.values().length;
            long rows = whole.all() | (unnamed.length == 0 ? 0 : unnamed[Verb.READS.ordinal()]);
            for (int i = 0; i < named.length; i++) {
                rows |= i % verbs == Verb.WRITES.ordinal() ? named[i] & onVectors : named[i];
            }
            return rows;
        }
    }

    /**
     * Rows, of which some may depend on the bits of an instruction.
     *
     * @param certain those that do not; each of the others counts if it is in the value of a guard that holds
     */
    public record GuardedRows(long certain, Guard[] guards) {
        public long of(int[] code, int word) {
            long rows = certain;
            for (Guard guard : guards) {
                rows |= guard.holds(code, word) ? guard.value() : 0;
            }
            return rows;
        }

        /** Those for any words. */
        public long all() {
            long rows = certain;
            for (Guard guard : guards) {
                rows |= guard.value();
            }
            return rows;
        }
    }

    /** A value that counts if some bits of an instruction match. */
    public record Guard(int[] mask, int[] match, long value) {
        public boolean holds(int[] code, int word) {
            for (int i = 0; i < mask.length; i++) {
                if ((code[word + i] & mask[i]) != match[i]) {
                    return false;
                }
            }
            return true;
        }
    }
}
