package org.gfxas.flow.lane;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.gfxas.isa.Operator;
import org.jspecify.annotations.Nullable;

/** Operations on the {@link LaneValue}s of one work-group. It knows nothing of instructions. */
final class LaneArithmetic {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    /** With a blank argument, these leave so little known that it is not worth a look at each lane. */
    private static final Set<Operator> SPREADING = EnumSet.of(
            Operator.ADD,
            Operator.SUBTRACT,
            Operator.MULTIPLY,
            Operator.XOR,
            Operator.SHIFT_LEFT,
            Operator.SHIFT_RIGHT,
            Operator.SHIFT_RIGHT_SIGNED,
            Operator.EQUAL,
            Operator.LESS);

    final Waves waves;

    /** Of a register that may hold something else for each item. */
    final LaneValue anything;

    /** Only data needs that. For branches, one number for each wave is enough, and much cheaper. */
    private final boolean numbersEachLane;

    private final RecentResults recent = new RecentResults();
    private @Nullable LaneValue lane;

    LaneArithmetic(Waves waves, boolean numbersEachLane) {
        this.waves = waves;
        this.numbersEachLane = numbersEachLane;
        int shift = numbersEachLane ? 0 : waves.shift();
        long[] numbers = LaneVector.room(waves, shift);
        Arrays.setAll(numbers, i -> mix(1, i));
        anything = LaneValue.numbered(new LaneVector(shift, numbers));
    }

    /** The number of each lane in its wave. */
    LaneValue lane() {
        if (lane == null) {
            long[] lanes = LaneVector.room(waves, 0);
            Arrays.setAll(lanes, item -> item & waves.size() - 1);
            lane = LaneValue.of(new LaneVector(0, lanes));
        }
        return lane;
    }

    /** It is 0 for two zeros, so that zeros of any width have one number. */
    static long mix(long seed, long more) {
        long product = (Long.rotateLeft(seed, 23) + more) * GOLDEN_RATIO;
        return product ^ product >>> 29;
    }

    LaneVector mix(LaneVector seeds, LaneVector more) {
        LaneVector first = kept(seeds);
        LaneVector second = kept(more);
        int shift = Math.min(first.shift, second.shift);
        long[] mixed = LaneVector.room(waves, shift);
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = mix(first.at(i << shift), second.at(i << shift));
        }
        return new LaneVector(shift, mixed);
    }

    private LaneVector kept(LaneVector numbers) {
        return numbersEachLane ? numbers : numbers.byWave(waves);
    }

    LaneValue apply(Operator operator, LaneValue x, long y) {
        LaneValue constant = LaneValue.of(y);
        return apply(operator, x, constant, constant);
    }

    /** Where it is not known, the result has no number until it is {@linkplain #word made a word}. */
    LaneValue apply(Operator operator, LaneValue x, LaneValue y, LaneValue z) {
        if (operator == Operator.IN_LANE) {
            return inLane(x, y);
        } else if (x.isKnown() && y.isKnown() && z.isKnown()) {
            return LaneValue.of(LaneVector.apply(operator, x.bits, y.bits, z.bits));
        }
        int shift = Math.min(x.shift(), Math.min(y.shift(), z.shift()));
        if (shift == 0 && SPREADING.contains(operator) && (x.isBlank() || y.isBlank())) {
            return unnumbered(LaneVector.ZERO, LaneVector.of(KnownBits.unknownOf(operator, 0, -1, 0, -1, 0, -1)));
        } else if (shift > 0) {
            return applyToEach(operator, x, y, z, shift);
        }
        LaneValue result = recent.find(operator, x, y, z);
        if (result == null) {
            result = applyToEach(operator, x, y, z, shift);
            recent.add(operator, x, y, z, result);
        }
        return result;
    }

    private LaneValue applyToEach(Operator operator, LaneValue x, LaneValue y, LaneValue z, int shift) {
        long[] bits = LaneVector.room(waves, shift);
        long[] unknown = new long[bits.length];
        for (int i = 0; i < bits.length; i++) {
            int item = i << shift;
            long first = x.bits(item);
            long second = y.bits(item);
            long third = z.bits(item);
            unknown[i] = KnownBits.unknownOf(
                    operator, first, x.unknown(item), second, y.unknown(item), third, z.unknown(item));
            bits[i] = operator.apply(first, second, third) & ~unknown[i];
        }
        return unnumbered(shift, bits, unknown);
    }

    private LaneValue inLane(LaneValue value, LaneValue lanes) {
        if (value.shift() > 0) {
            return value;
        }
        long[] bits = new long[waves.count()];
        long[] unknown = new long[waves.count()];
        for (int wave = 0; wave < bits.length; wave++) {
            int first = waves.firstItem(wave);
            int item = first + ((int) lanes.bits(first) & waves.size() - 1);
            unknown[wave] = value.unknown(item);
            for (int other = first; lanes.unknown(first) != 0 && other < first + waves.size(); other++) {
                unknown[wave] |= value.unknown(other) | value.bits(other) ^ value.bits(item);
            }
            bits[wave] = value.bits(item) & ~unknown[wave];
        }
        return unnumbered(waves.shift(), bits, unknown);
    }

    /** For each wave, a mask with the lowest bit of each of its lanes. */
    LaneValue ballot(LaneValue value) {
        if (value.shift() == LaneVector.UNIFORM) {
            return unnumbered(
                    LaneVector.of(-(value.bits(0) & 1) & waves.lanes()),
                    LaneVector.of(-(value.unknown(0) & 1) & waves.lanes()));
        }
        long[] bits = new long[waves.count()];
        long[] unknown = new long[waves.count()];
        int shift = waves.shift();
        for (int item = waves.items() - 1; item >= 0; item--) {
            bits[item >> shift] = bits[item >> shift] << 1 | value.bits(item) & 1;
            unknown[item >> shift] = unknown[item >> shift] << 1 | value.unknown(item) & 1;
        }
        return unnumbered(shift, bits, unknown);
    }

    /** Two words as one number. */
    LaneValue pair(LaneValue low, LaneValue high) {
        LaneVector bits = pair(low.bits, high.bits);
        return low.isKnown() && high.isKnown()
                ? LaneValue.of(bits)
                : new LaneValue(bits, pair(low.unknown, high.unknown), mix(low.numbers, high.numbers));
    }

    private LaneVector pair(LaneVector low, LaneVector high) {
        if (high.isZero()) {
            return low;
        }
        int shift = Math.min(low.shift, high.shift);
        long[] pairs = LaneVector.room(waves, shift);
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = low.at(i << shift) | high.at(i << shift) << Integer.SIZE;
        }
        return new LaneVector(shift, pairs);
    }

    /** Word 0 or 1 of a result, as a register holds it but for its numbers. */
    LaneValue word(LaneValue value, int index) {
        return unnumbered(word(value.bits, index), word(value.unknown, index));
    }

    private LaneVector word(LaneVector vector, int index) {
        long[] words = vector.elements;
        long high = index;
        for (int i = 0; i < words.length; i++) {
            high |= words[i] >>> Integer.SIZE;
        }
        if (high != 0) {
            words = new long[words.length];
            for (int i = 0; i < words.length; i++) {
                words[i] = vector.elements[i] >>> index * Integer.SIZE & LaneValue.WORD;
            }
        }
        return (high == 0 ? vector : new LaneVector(vector.shift, words)).compact(waves);
    }

    /** Gives a value these numbers, where it is not known. */
    LaneValue withNumbers(LaneValue value, LaneVector numbers) {
        if (value.isKnown()) {
            return value;
        }
        LaneVector own = value.unknown.shift == LaneVector.UNIFORM || (value.shift() == 0 && !numbersEachLane)
                ? numbers
                : LaneVector.apply(Operator.SELECT, value.unknown, numbers, value.bits);
        return new LaneValue(value.bits, value.unknown, own.compact(waves));
    }

    /** The new value in the lanes that a mask has for each wave, and the old one in the others. */
    LaneValue blend(LaneValue mask, LaneValue changed, LaneValue old) {
        LaneVector numbers = blendNumbers(mask, changed.numbers, old.numbers);
        if (changed.isBlank() && old.isBlank()) {
            return LaneValue.numbered(numbers);
        }
        // Where the mask treats all lanes alike, so does the result.
        boolean isEven = mask.shift() == LaneVector.UNIFORM && mask.unknown(0) == waves.lanes();
        int shift = isEven ? Math.min(changed.shift(), old.shift()) : 0;
        long[] bits = LaneVector.room(waves, shift);
        long[] unknown = new long[bits.length];
        for (int i = 0; i < bits.length; i++) {
            int item = i << shift;
            LaneValue source = hasLane(mask.bits, item) ? changed : old;
            unknown[i] = source.unknown(item);
            if (hasLane(mask.unknown, item)) {
                unknown[i] |= changed.unknown(item) | changed.bits(item) ^ old.bits(item);
            }
            bits[i] = source.bits(item) & ~unknown[i];
        }
        return withNumbers(unnumbered(shift, bits, unknown), numbers);
    }

    private LaneVector blendNumbers(LaneValue mask, LaneVector changed, LaneVector old) {
        if (!numbersEachLane) {
            return changed.equals(old) ? old : mix(mix(mask.numbers, changed), old);
        }
        long[] numbers = LaneVector.room(waves, 0);
        for (int item = 0; item < numbers.length; item++) {
            numbers[item] = hasLane(mask.unknown, item) && changed.at(item) != old.at(item)
                    ? mix(mix(mask.number(item), changed.at(item)), old.at(item))
                    : (hasLane(mask.bits, item) ? changed : old).at(item);
        }
        return new LaneVector(0, numbers).compact(waves);
    }

    private boolean hasLane(LaneVector masks, int item) {
        return (masks.at(item) >>> (item & waves.size() - 1) & 1) != 0;
    }

    /** The new value in some waves, and the old one in the others. */
    LaneValue blend(int some, LaneValue changed, LaneValue old) {
        LaneValue value = unnumbered(blend(some, changed.bits, old.bits), blend(some, changed.unknown, old.unknown));
        return value.isKnown()
                ? value
                : new LaneValue(value.bits, value.unknown, blend(some, kept(changed.numbers), kept(old.numbers)));
    }

    private LaneVector blend(int some, LaneVector changed, LaneVector old) {
        if (changed.equals(old)) {
            return old;
        }
        int shift = Math.min(waves.shift(), Math.min(changed.shift, old.shift));
        long[] numbers = LaneVector.room(waves, shift);
        for (int i = 0; i < numbers.length; i++) {
            int item = i << shift;
            numbers[i] = ((some >>> (item >> waves.shift()) & 1) != 0 ? changed : old).at(item);
        }
        return new LaneVector(shift, numbers).compact(waves);
    }

    /**
     * What holds of both words: the first itself if that is all of it.
     *
     * @param widens whether a bit in which they differ also loses those above it, so that a counter soon settles
     */
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    LaneValue join(LaneValue known, LaneValue arriving, boolean widens) {
        if (known == arriving) {
            return known;
        }
        int shift = known.isBlank() ? LaneVector.UNIFORM : Math.min(known.shift(), arriving.shift());
        long[] bits = LaneVector.room(waves, shift);
        long[] unknown = new long[bits.length];
        boolean grows = false;
        for (int i = 0; i < bits.length; i++) {
            int item = i << shift;
            long lost = (arriving.unknown(item) | known.bits(item) ^ arriving.bits(item)) & ~known.unknown(item);
            grows |= lost != 0;
            unknown[i] = known.unknown(item) | (widens ? (lost | -lost) & LaneValue.WORD : lost);
            bits[i] = known.bits(item) & ~unknown[i];
        }
        if (!grows && (known.isKnown() || keepsAlike(known.numbers, arriving.numbers))) {
            return known;
        }
        return withNumbers(
                unnumbered(shift, bits, unknown), mix(mix(known.numbers, arriving.numbers), LaneVector.of(1)));
    }

    /** Whether neighbouring waves that agree in the first also do in the second. */
    private boolean keepsAlike(LaneVector known, LaneVector arriving) {
        for (int wave = 1; arriving.shift != LaneVector.UNIFORM && wave < waves.count(); wave++) {
            int pair = 3 << wave - 1;
            if (known.isAlikeIn(pair, waves) && !arriving.isAlikeIn(pair, waves)) {
                return false;
            }
        }
        return true;
    }

    private LaneValue unnumbered(int shift, long[] bits, long[] unknown) {
        return unnumbered(new LaneVector(shift, bits).compact(waves), new LaneVector(shift, unknown).compact(waves));
    }

    private static LaneValue unnumbered(LaneVector bits, LaneVector unknown) {
        return new LaneValue(bits, unknown, bits);
    }
}
