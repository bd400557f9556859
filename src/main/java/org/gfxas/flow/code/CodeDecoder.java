package org.gfxas.flow.code;

import org.gfxas.isa.Form;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;

/**
 * Fills a {@link DecodedCode}. Unrolled code and templates repeat most instructions exactly, so it keeps recent ones by
 * their words, and copies instead of decoding. One serves any number of kernels, on one thread at a time.
 */
public final class CodeDecoder {
    private static final int MOST_SLOT_BITS = 13;
    private static final int SPREAD = 0x9e3779b1;

    // A slot of the cache. Its key is the words before the literal.
    private static final int KEY_LENGTH = 0;
    private static final int KEY = 1;
    private static final int FORM = 5;
    private static final int TOPS = 6;
    private static final int ACCESS_COUNT = 7;
    private static final int ACCESSES = 8;
    private static final int SLOT_SIZE = 16;

    private final InstructionDecoder decoder;
    private final int waveSize;
    private final int sgprCount;
    private final int[] slots;
    private final long[] slotFacts;

    /** Kept apart, so that most misses need no look at far memory. */
    private final int[] hashes;

    private final int[] accesses = new int[Decoded.MOST_VALUES];

    /** Takes about how many words it will see. */
    public CodeDecoder(InstructionSet set, int waveSize, int words) {
        this.waveSize = waveSize;
        decoder = new InstructionDecoder(set, waveSize);
        sgprCount = set.get(Property.SGPRS);
        hashes = new int[Math.min(1 << MOST_SLOT_BITS, Integer.highestOneBit(words + 1))];
        slots = new int[hashes.length * SLOT_SIZE];
        slotFacts = new long[hashes.length];
    }

    public int waveSize() {
        return waveSize;
    }

    /**
     * Adds the instruction at a word, and returns its number. A word that starts none, before the limit, becomes an
     * instruction with no form, after which nothing is known.
     */
    public int decode(DecodedCode code, int word, int limit) {
        int[] words = code.image().words();
        int ofOneWord = words[word] * SPREAD;
        int ofTwoWords = (ofOneWord + words[word + 1]) * SPREAD;
        int slot = find(ofOneWord, words, word, limit);
        slot = slot >= 0 ? slot : find(ofTwoWords, words, word, limit);
        if (slot >= 0) {
            int at = slot * SLOT_SIZE;
            return code.add(
                    word,
                    slots[at + FORM],
                    slotFacts[slot],
                    slots[at + TOPS],
                    slots,
                    at + ACCESSES,
                    slots[at + ACCESS_COUNT]);
        }
        Decoded decoded = decoder.decode(words, word, limit);
        if (decoded == null) {
            long facts = InstructionFacts.of(Operation.UNKNOWN_JUMP, Unit.BRANCH, 1, 0, 0)
                    | InstructionFacts.WRITES_UNKNOWN_SCALARS;
            return code.add(word, DecodedCode.NONE, facts, RegisterTops.of(accesses, 0, 0, sgprCount), accesses, 0, 0);
        }
        int count = decoded.isUnderstood() ? decoded.valueCount() : 0;
        long facts = decoded.isUnderstood() ? readOperands(decoded) : factsOfNonsense(decoded);
        int tops = RegisterTops.of(accesses, 0, count, sgprCount);
        int keyLength = (decoded.size() - decoded.literalSize()) / Integer.BYTES;
        if (!decoder.mayBeginLonger() && keyLength <= FORM - KEY && count <= SLOT_SIZE - ACCESSES) {
            int hash = keyLength == 1 ? ofOneWord : ofTwoWords;
            int at = slot(hash) * SLOT_SIZE;
            hashes[slot(hash)] = hash;
            slotFacts[slot(hash)] = facts;
            slots[at + KEY_LENGTH] = keyLength;
            slots[at + FORM] = decoded.form().id();
            slots[at + TOPS] = tops;
            slots[at + ACCESS_COUNT] = count;
            DecodedCode.copy(words, word, slots, at + KEY, keyLength);
            DecodedCode.copy(accesses, 0, slots, at + ACCESSES, count);
        }
        return code.add(word, decoded.form().id(), facts, tops, accesses, 0, count);
    }

    /** The slot that holds the instruction at a word, or -1. */
    private int find(int hash, int[] words, int word, int limit) {
        int slot = slot(hash);
        if (hashes[slot] != hash) {
            return -1;
        }
        int at = slot * SLOT_SIZE;
        int keyLength = slots[at + KEY_LENGTH];
        for (int i = 0; i < keyLength; i++) {
            if (slots[at + KEY + i] != words[word + i]) {
                return -1;
            }
        }
        return keyLength > 0 && word + InstructionFacts.words(slotFacts[slot]) <= limit ? slot : -1;
    }

    private int slot(int hash) {
        return hash >>> Integer.SIZE - MOST_SLOT_BITS & hashes.length - 1;
    }

    /** Fills {@link #accesses}, and returns the facts. */
    private long readOperands(Decoded decoded) {
        Form form = decoded.form();
        boolean relative = form.is(Trait.RELATIVE);
        boolean writesScalars = (decoded.implicitWrites() & Implicit.SCC.bit()) != 0;
        int results = 0;
        for (int value = 0; value < decoded.valueCount(); value++) {
            int access = decoded.access(value);
            writesScalars |= Access.writesScalars(access);
            results = Access.writes(access) ? value + 1 : results;
            accesses[value] = relative ? Access.moved(access, 0, true) : access;
        }
        long facts =
                InstructionFacts.withResults(facts(decoded, form.instruction().operation()), results);
        if (relative && !form.instruction().unit().isVectorAlu()) {
            return facts | InstructionFacts.WRITES_UNKNOWN_SCALARS;
        }
        return writesScalars ? facts | InstructionFacts.WRITES_SCALARS : facts;
    }

    /** For an instruction with an operand that it cannot have. It gets no accesses. */
    private static long factsOfNonsense(Decoded decoded) {
        Operation meant = decoded.form().instruction().operation();
        Operation safe = meant == Operation.END ? meant : meant.endsBlock() ? Operation.UNKNOWN_JUMP : Operation.OTHER;
        return facts(decoded, safe) | InstructionFacts.WRITES_UNKNOWN_SCALARS;
    }

    private static long facts(Decoded decoded, Operation operation) {
        return InstructionFacts.of(
                operation,
                decoded.form().instruction().unit(),
                decoded.size() / Integer.BYTES,
                decoded.literalSize() / Integer.BYTES,
                decoded.effects());
    }
}
