package org.gfxas.flow.scalar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A number that an operation loses is a path that no check follows. So each is held against plain arithmetic, on random sets. */
class ValueSetTest {
    private static final int ROUNDS = 5000;
    private static final int ALL_ORDERS = Orders.DIFFERENT | Orders.EQUAL;

    private final Random random = new Random(1);

    @Test
    void aComparisonGivesExactlyTheNumbersThatPassIt() {
        for (int round = 0; round < ROUNDS; round++) {
            int orders = random.nextInt(ALL_ORDERS + 1);
            int constant = number();
            int number = number();
            boolean unsigned = random.nextBoolean();
            boolean passes = (orders & Orders.of(number, constant, unsigned)) != 0;
            assertEquals(passes, has(ValueSet.where(orders, constant, unsigned), number));
            assertEquals(!passes, has(ValueSet.where(Orders.opposite(orders), constant, unsigned), number));
            assertEquals(passes, (Orders.mirrored(orders) & Orders.of(constant, number, unsigned)) != 0);
        }
    }

    @Test
    void unionAndIntersectionKeepTheirMembers() {
        for (int round = 0; round < ROUNDS; round++) {
            int number = number();
            ValueSet set = around(number);
            ValueSet other = around(number());
            assertTrue(has(set.union(other), number));
            assertTrue(has(other.union(set), number));
            assertTrue(has(set.intersection(around(number)), number));
            assertTrue(has(ValueSet.with(set.residues()), number));
        }
    }

    @Test
    void arithmeticKeepsEachResult() {
        for (int round = 0; round < ROUNDS; round++) {
            int number = number();
            int constant = number();
            int bits = random.nextInt(Integer.SIZE);
            ValueSet set = around(number);
            assertTrue(has(set.plus(constant), number + constant));
            assertTrue(has(set.masked(constant), number & constant));
            assertTrue(has(set.shiftedRight(bits), number >>> bits));
        }
    }

    @Test
    void arithmeticBackwardsKeepsEachSource() {
        for (int round = 0; round < ROUNDS; round++) {
            int number = number();
            int mask = number();
            int bits = random.nextInt(Integer.SIZE);
            assertTrue(has(around(number & mask).beforeMask(mask), number));
            assertTrue(has(around(number >>> bits).beforeShiftRight(bits), number));
        }
    }

    @Test
    void whatASetSaysOfItselfHoldsOfEachMember() {
        for (int round = 0; round < ROUNDS; round++) {
            int number = number();
            ValueSet set = around(number);
            ValueSet other = around(number());
            assertFalse(set.isEmpty());
            assertTrue(Integer.compareUnsigned(set.first(), number) <= 0);
            assertTrue(!set.isSingle() || set.first() == number);
            assertTrue(!other.isAll() || has(other, number));
            assertTrue(!other.includes(set) || has(other, number));
            assertTrue(!other.isSameAs(set) || has(other, number));
            assertTrue(set.singles().length == 0 || IntStream.of(set.singles()).anyMatch(each -> each == number));
        }
    }

    /** A solver joins until nothing changes, so it would not end otherwise. */
    @Test
    void aUnionIncludesBothSides() {
        for (int round = 0; round < ROUNDS; round++) {
            ValueSet one = around(number());
            ValueSet other = around(number());
            assertTrue(one.union(other).includes(one));
            assertTrue(one.union(other).includes(other));
        }
    }

    /** A set of everything would pass the tests above. */
    @Test
    void simpleResultsAreExact() {
        ValueSet belowFour = ValueSet.between(0, 4);
        assertTrue(belowFour.plus(-1).isSameAs(ValueSet.between(-1, 3)));
        assertTrue(belowFour.shiftedRight(2).isSameAs(ValueSet.of(0)));
        assertTrue(ValueSet.of(0).beforeShiftRight(2).isSameAs(belowFour));
        assertTrue(ValueSet.ALL.masked(3).isSameAs(belowFour));
        assertTrue(belowFour.intersection(ValueSet.between(4, 9)).isEmpty());
        assertFalse(has(ValueSet.of(0).union(ValueSet.of(8)), 4));
        assertFalse(has(ValueSet.of(1).beforeMask(1), 6));
    }

    private static boolean has(ValueSet set, int number) {
        return set.includes(ValueSet.of(number));
    }

    /** Mostly near the places where numbers wrap around, with and without a sign. */
    private int number() {
        int near = random.nextInt(17) - 8;
        return switch (random.nextInt(4)) {
            case 0 -> random.nextInt();
            case 1 -> Integer.MIN_VALUE + near;
            default -> near;
        };
    }

    /** A set that has this number: of one run, of a few, or of more than a set keeps apart. */
    private ValueSet around(int number) {
        int constant = number();
        boolean unsigned = random.nextBoolean();
        ValueSet set =
                switch (random.nextInt(3)) {
                    case 0 -> ValueSet.of(number);
                    case 1 -> ValueSet.between((long) number - random.nextInt(5), number + 1L + random.nextInt(5));
                    default -> ValueSet.where(Orders.of(number, constant, unsigned), constant, unsigned);
                };
        for (int more = random.nextInt(8) == 0 ? 100 : random.nextInt(3); more > 0; more--) {
            set = set.union(ValueSet.of(number()));
        }
        int step = 1 + random.nextInt(40);
        return switch (random.nextInt(4)) {
            case 0 -> set.intersection(ValueSet.with(Residues.of(number).parity()));
            case 1 -> ValueSet.with(Residues.of(number + random.nextInt(step)).upToBelow(step));
            default -> set;
        };
    }
}
