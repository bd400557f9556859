package org.gfxas.flow.scalar;

import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Operation;

/** Something known of several registers together, or of a test on them. It holds until one of them is written. */
sealed interface Fact {
    ScalarSet inputs();

    /** A record's own {@code equals} would cost every run the time to link it. */
    boolean isSameAs(Fact other);

    /** The outcome of a test, which a later branch may make again. */
    sealed interface Outcome extends Fact {
        Outcome opposite();

        boolean contradicts(Fact other);
    }

    /** A register is in one of some {@link Orders} to a constant. A state holds this as the register's value instead. */
    record Bound(int register, int orders, int constant, boolean unsigned) implements Outcome {
        ValueSet values() {
            return ValueSet.where(orders, constant, unsigned);
        }

        @Override
        public ScalarSet inputs() {
            return ScalarSet.of(register);
        }

        @Override
        public boolean isSameAs(Fact other) {
            return false;
        }

        @Override
        public Outcome opposite() {
            return new Bound(register, Orders.opposite(orders), constant, unsigned);
        }

        @Override
        public boolean contradicts(Fact other) {
            return false;
        }
    }

    /** One register is in one of some {@link Orders} to another. */
    record Comparison(int left, int orders, int right, boolean unsigned, ScalarSet inputs) implements Outcome {
        @Override
        public boolean isSameAs(Fact other) {
            return other instanceof Comparison same
                    && hasSidesOf(same)
                    && unsigned == same.unsigned
                    && orders == same.orders;
        }

        @Override
        public Outcome opposite() {
            return new Comparison(left, Orders.opposite(orders), right, unsigned, inputs);
        }

        @Override
        public boolean contradicts(Fact other) {
            return other instanceof Comparison known
                    && hasSidesOf(known)
                    && (unsigned == known.unsigned || orders == Orders.EQUAL || known.orders == Orders.EQUAL)
                    && (orders & known.orders) == 0;
        }

        /** How it lets one register lie to another: in any way, if it compares others. */
        int ordersOf(int one, int other) {
            if (left == one && right == other) {
                return orders;
            }
            return left == other && right == one ? Orders.mirrored(orders) : Orders.DIFFERENT | Orders.EQUAL;
        }

        private boolean hasSidesOf(Comparison other) {
            return left == other.left && right == other.right;
        }
    }

    /**
     * A test that is not understood, such as {@code s_bitcmp1_b32 s5, 3}: the same words would set the flag alike again.
     *
     * @param flag {@code scc}, or the low half of {@code vcc} or {@code exec}
     * @param words those of the instruction; 0 for the flag as it stands
     */
    record Flag(int flag, long words, boolean isSet, ScalarSet inputs) implements Outcome {
        @Override
        public boolean isSameAs(Fact other) {
            return other instanceof Flag same && flag == same.flag && words == same.words && isSet == same.isSet;
        }

        @Override
        public Outcome opposite() {
            return new Flag(flag, words, !isSet, inputs);
        }

        @Override
        public boolean contradicts(Fact other) {
            return other instanceof Flag known && flag == known.flag && words == known.words && isSet != known.isSet;
        }
    }

    /**
     * A counter was below a limit before its last step. If it is not any more, the limit lies within that step. So where a
     * loop that is unrolled twice ends, it is known whether the number of steps was odd.
     */
    record Approach(int counter, int step, int limit, boolean unsigned, ScalarSet inputs) implements Fact {
        boolean isEndedBy(Comparison test) {
            return test.unsigned == unsigned && (test.ordersOf(counter, limit) & Orders.LESS) == 0;
        }

        @Override
        public boolean isSameAs(Fact other) {
            return other instanceof Approach same
                    && counter == same.counter
                    && step == same.step
                    && limit == same.limit
                    && unsigned == same.unsigned;
        }
    }

    /**
     * One register is another plus a constant, under a mask, or shifted right. So after {@code s_sub_i32 s5, s9, 1}, that
     * {@code s5} is 0 also tells that {@code s9} is 1.
     */
    record Derivation(int result, int source, Operation operation, int constant, ScalarSet inputs) implements Fact {
        static ValueSet apply(Operation operation, ValueSet source, int constant) {
            return switch (operation) {
                case MASK -> source.masked(constant);
                case SHIFT_RIGHT -> source.shiftedRight(constant & Integer.SIZE - 1);
                default -> source.plus(constant);
            };
        }

        ValueSet results(ValueSet sources) {
            return apply(operation, sources, constant);
        }

        ValueSet sources(ValueSet results) {
            return switch (operation) {
                case MASK -> results.beforeMask(constant);
                case SHIFT_RIGHT -> results.beforeShiftRight(constant & Integer.SIZE - 1);
                default -> results.plus(-constant);
            };
        }

        @Override
        public boolean isSameAs(Fact other) {
            return other instanceof Derivation same
                    && result == same.result
                    && source == same.source
                    && operation == same.operation
                    && constant == same.constant;
        }
    }
}
