package org.gfxas.isa.table;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A condition on the bits of an instruction, which holds if any one of its cases does. {@code cbsz=0,1} has two cases.
 * A condition that the form alone settles is {@link #ALWAYS} or {@link #NEVER}.
 */
record WordTest(List<WordTest.Case> cases) {
    static final WordTest NEVER = new WordTest(List.of());
    static final WordTest ALWAYS = new WordTest(List.of(new Case(BigInteger.ZERO, BigInteger.ZERO)));

    /** The bits are counted through all the words. */
    record Case(BigInteger mask, BigInteger match) {
        boolean agreesWith(Case other) {
            return match.xor(other.match).and(mask).and(other.mask).signum() == 0;
        }

        /** Adds what {@code HazardRoles.Guard} reads. */
        void addTo(Item item, long value) {
            int words = (mask.bitLength() + Integer.SIZE - 1) / Integer.SIZE;
            for (BigInteger bits : List.of(mask, match)) {
                item.numbers(IntStream.range(0, words)
                        .map(word -> bits.shiftRight(word * Integer.SIZE).intValue())
                        .toArray());
            }
            item.number(value);
        }
    }

    static WordTest of(boolean holds) {
        return holds ? ALWAYS : NEVER;
    }

    /** That some bits, named as {@link EncodingDeclaration#place} takes them, hold a value. */
    static WordTest of(EncodingDeclaration layout, String bits, int value) {
        return new WordTest(List.of(new Case(layout.place(bits, -1), layout.place(bits, value))));
    }

    boolean isPossible() {
        return !cases.isEmpty();
    }

    boolean isCertain() {
        return cases.contains(ALWAYS.cases.get(0));
    }

    WordTest or(WordTest other) {
        if (isCertain() || !other.isPossible()) {
            return this;
        } else if (other.isCertain() || !isPossible()) {
            return other;
        }
        Set<Case> either = new LinkedHashSet<>(cases);
        either.addAll(other.cases);
        return new WordTest(List.copyOf(either));
    }

    WordTest and(WordTest other) {
        Set<Case> both = new LinkedHashSet<>();
        for (Case mine : cases) {
            for (Case theirs : other.cases) {
                if (mine.agreesWith(theirs)) {
                    both.add(new Case(mine.mask.or(theirs.mask), mine.match.or(theirs.match)));
                }
            }
        }
        return new WordTest(List.copyOf(both));
    }

    /** Each case fails, and a case fails if any one of its bits differs. */
    WordTest not() {
        WordTest none = ALWAYS;
        for (Case one : cases) {
            List<Case> differences = new ArrayList<>();
            for (int i = 0; i < one.mask.bitLength(); i++) {
                BigInteger bit = BigInteger.ONE.shiftLeft(i);
                if (one.mask.testBit(i)) {
                    differences.add(new Case(bit, bit.andNot(one.match)));
                }
            }
            none = none.and(new WordTest(differences));
        }
        return none;
    }
}
