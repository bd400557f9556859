package org.gfxas.flow.lane;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gfxas.isa.Operator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

/** A bit that is called known must be the same for every choice of the bits that are not. */
class LaneArithmeticTest {
    private static final int ROUNDS = 500;

    private final Random random = new Random(22);
    private final Waves waves = new Waves(3, 32);
    private final LaneArithmetic arithmetic = new LaneArithmetic(waves, true);

    /** A value, and one choice of what it really is. */
    private record Sample(LaneValue value, LaneVector real) {
        long at(int item) {
            return real.at(item);
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = Mode.EXCLUDE,
            names = {"CONSTANT", "INPUT", "IN_LANE"})
    void noChoiceOfAFewBitsChangesAKnownOne(Operator operator) {
        for (int round = 0; round < 10 * ROUNDS; round++) {
            long[] unknown = LongStream.generate(this::fewBits).limit(3).toArray();
            long[] bits = LongStream.of(unknown).map(mask -> number() & ~mask).toArray();
            long lost = KnownBits.unknownOf(operator, bits[0], unknown[0], bits[1], unknown[1], bits[2], unknown[2]);
            long known = operator.apply(bits[0], bits[1], bits[2]) & ~lost;
            for (long x : choices(bits[0], unknown[0])) {
                for (long y : choices(bits[1], unknown[1])) {
                    LongStream.of(choices(bits[2], unknown[2]))
                            .forEach(z -> assertEquals(known, operator.apply(x, y, z) & ~lost));
                }
            }
        }
    }

    /** To know nothing would pass the other tests. */
    @ParameterizedTest
    @CsvSource({
        "ADD, 0x10, 0x3, 0x1, 0, 0x7",
        "SUBTRACT, 0x104, 0xf0, 0x1, 0, 0xf0",
        "MULTIPLY, 0, 0xf, 0x10, 0, 0x1f0",
        "AND, 0, 0xff, 0xf, 0, 0xf",
        "OR, 0, 0xff, 0xf, 0, 0xf0",
        "SHIFT_LEFT, 1, 0x6, 4, 0, 0x60",
        "EQUAL, 1, 0xfe, 2, 0, 0",
        "LESS, 0, 0x3f, 0x40, 0, 0"
    })
    void onlyTheseBitsAreLost(Operator operator, long x, long xUnknown, long y, long yUnknown, long lost) {
        assertEquals(lost, KnownBits.unknownOf(operator, x, xUnknown, y, yUnknown, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(
            mode = Mode.EXCLUDE,
            names = {"CONSTANT", "INPUT", "IN_LANE"})
    void anOperatorHoldsInEveryItem(Operator operator) {
        for (int round = 0; round < ROUNDS; round++) {
            Sample x = sample(-1);
            Sample y = sample(-1);
            Sample z = sample(-1);
            assertCovers(
                    arithmetic.apply(operator, x.value, y.value, z.value),
                    item -> operator.apply(x.at(item), y.at(item), z.at(item)));
        }
    }

    /** Results are remembered, and there are more of these than slots. */
    @Test
    void aResultDoesNotDependOnEarlierOnes() {
        List<LaneValue> values =
                Stream.generate(() -> sample(-1).value).limit(12).toList();
        List<Operator> operators = List.of(Operator.ADD, Operator.AND, Operator.SELECT);
        for (int round = 0; round < 20 * ROUNDS; round++) {
            Operator operator = pick(operators);
            LaneValue x = pick(values);
            LaneValue y = pick(values);
            LaneValue z = pick(values);
            assertEquals(new LaneArithmetic(waves, true).apply(operator, x, y, z), arithmetic.apply(operator, x, y, z));
        }
    }

    @Test
    void aPairHoldsBothWords() {
        for (int round = 0; round < ROUNDS; round++) {
            Sample low = sample(LaneValue.WORD);
            Sample high = sample(LaneValue.WORD);
            LaneValue pair = arithmetic.pair(low.value, high.value);
            assertCovers(pair, item -> high.at(item) << Integer.SIZE | low.at(item));
            assertEquals(low.value, arithmetic.word(pair, 0));
            assertEquals(high.value, arithmetic.word(pair, 1));
        }
    }

    @Test
    void whatCrossesLanesHolds() {
        for (int round = 0; round < ROUNDS; round++) {
            Sample x = sample(LaneValue.WORD);
            Sample lane = sample(LaneValue.WORD, waves.shift());
            assertCovers(
                    arithmetic.apply(Operator.IN_LANE, x.value, lane.value, lane.value),
                    item -> x.at(firstOfWave(item) + (int) (lane.at(item) % waves.size())));
            assertCovers(
                    arithmetic.ballot(x.value),
                    item -> LongStream.range(0, waves.size())
                            .map(other -> (x.at(firstOfWave(item) + (int) other) & 1) << other)
                            .sum());
        }
    }

    @Test
    void aJoinHoldsOfBoth() {
        for (int round = 0; round < ROUNDS; round++) {
            Sample known = sample(LaneValue.WORD);
            Sample arriving = sample(LaneValue.WORD);
            LaneValue joined = arithmetic.join(known.value, arriving.value, random.nextBoolean());
            assertCovers(joined, known::at);
            assertCovers(joined, arriving::at);
            assertEquals(joined, arithmetic.join(joined, arriving.value, true));
        }
    }

    @Test
    void aBlendHoldsWhateverTheMask() {
        for (int round = 0; round < ROUNDS; round++) {
            Sample mask = sample(LaneValue.WORD, waves.shift());
            Sample changed = sample(LaneValue.WORD);
            Sample old = random.nextInt(8) == 0 ? changed : sample(LaneValue.WORD);
            IntToLongFunction real =
                    item -> ((mask.at(item) >>> item % waves.size() & 1) != 0 ? changed : old).at(item);
            LaneValue blended = arithmetic.blend(mask.value, changed.value, old.value);
            assertCovers(blended, real);
            assertNumbersTellApart(blended, real);

            int some = random.nextInt(waves.all() + 1);
            real = item -> ((some >>> item / waves.size() & 1) != 0 ? changed : old).at(item);
            blended = arithmetic.blend(some, changed.value, old.value);
            assertCovers(blended, real);
            assertNumbersTellApart(blended, real);
        }
    }

    private void assertCovers(LaneValue value, IntToLongFunction real) {
        for (int item = 0; item < waves.items(); item++) {
            assertEquals(real.applyAsLong(item) & ~value.unknown(item), value.bits(item));
        }
    }

    /** Items in the same lane that have one number must have one value. */
    private void assertNumbersTellApart(LaneValue value, IntToLongFunction real) {
        Map<List<Long>, Long> values = new HashMap<>();
        for (int item = 0; item < waves.items(); item++) {
            Long other = values.put(List.of((long) item % waves.size(), value.number(item)), real.applyAsLong(item));
            assertTrue(other == null || other == real.applyAsLong(item));
        }
    }

    private <T> T pick(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private int firstOfWave(int item) {
        return item - item % waves.size();
    }

    private Sample sample(long width) {
        return sample(width, 0);
    }

    /** It differs from item to item, from wave to wave, or not at all, but no more finely than the shift allows. */
    private Sample sample(long width, int finest) {
        int shift = List.of(finest, waves.shift(), LaneVector.UNIFORM).get(random.nextInt(3));
        long[] real = LaneVector.room(waves, shift);
        long[] unknown = new long[real.length];
        long[] bits = new long[real.length];
        long[] numbers = new long[real.length];
        boolean isKnown = random.nextInt(3) == 0;
        for (int i = 0; i < real.length; i++) {
            real[i] = number() & width;
            unknown[i] = isKnown ? 0 : (random.nextBoolean() ? fewBits() : number()) & width;
            bits[i] = real[i] & ~unknown[i];
            numbers[i] = unknown[i] == 0 ? bits[i] : LaneArithmetic.mix(7, real[i]);
        }
        LaneValue value = new LaneValue(vector(shift, bits), vector(shift, unknown), vector(shift, numbers));
        return new Sample(value, vector(shift, real));
    }

    private LaneVector vector(int shift, long[] numbers) {
        return new LaneVector(shift, numbers).compact(waves);
    }

    /** Small numbers and long runs of ones are common, so that carries travel and comparisons are close. */
    private long number() {
        return switch (random.nextInt(5)) {
            case 0 -> random.nextInt(8) - 2;
            case 1 -> -1L >>> random.nextInt(Long.SIZE);
            case 2 -> -1L << random.nextInt(Long.SIZE);
            case 3 -> random.nextLong() >>> random.nextInt(Long.SIZE);
            default -> random.nextLong();
        };
    }

    private long fewBits() {
        return LongStream.generate(
                        () -> 1L << (random.nextBoolean() ? random.nextInt(4) - 1 : random.nextInt(Long.SIZE)))
                .limit(random.nextInt(4))
                .reduce(0, (mask, bit) -> mask | bit);
    }

    private static long[] choices(long bits, long unknown) {
        return LongStream.iterate(unknown, some -> some - 1 & unknown)
                .limit(1L << Long.bitCount(unknown))
                .map(some -> bits | some)
                .toArray();
    }
}
