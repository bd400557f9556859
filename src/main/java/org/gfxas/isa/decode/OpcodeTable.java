package org.gfxas.isa.decode;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Trait;
import org.jspecify.annotations.Nullable;

/** The forms of one encoding by opcode, each unpacked when its opcode is first met. */
final class OpcodeTable {
    private static final Candidate[] NONE = {};

    final Encoding encoding;
    /** How many bits identify the encoding. Of two that fit some words, the one with more is meant. */
    final int specificity;

    /** The encoding's mask and match for the first word, which rule out most tables at a glance. */
    final int firstMask;

    final int firstMatch;

    private final InstructionSet set;
    private final int waveSize;
    private final @Nullable Field opcode;
    /** DPP8's {@code fi} is part of the encoding's mark, and only two of its four values are DPP8's. */
    private final @Nullable Field mark;

    /** Threads fill these with no lock: each would write the same, and a record's field is safe to share. */
    private final @Nullable Opcode[] opcodes;

    private final IdentityHashMap<Operand, OperandCache> caches = new IdentityHashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every instruction.
    private record Opcode(Candidate[] candidates) {}

    OpcodeTable(InstructionSet set, Encoding encoding, int waveSize) {
        this.encoding = encoding;
        this.set = set;
        this.waveSize = waveSize;
        int bits = 0;
        for (int word : encoding.mask()) {
            bits += Integer.bitCount(word);
        }
        specificity = bits;
        firstMask = encoding.mask()[0];
        firstMatch = encoding.match()[0];
        opcode = encoding.field("op");
        Field fetchInactive = encoding.field("fi");
        mark = fetchInactive != null && fetchInactive.bias() != 0 ? fetchInactive : null;
        opcodes = new Opcode[opcode == null ? 1 : 1 << opcode.totalWidth()];
    }

    /** The candidate for one of the encoding's forms. */
    synchronized Candidate candidate(Form form) {
        return new Candidate(form, caches);
    }

    /** The forms that words with a fitting first word may be; none if they are of another encoding. */
    Candidate[] candidates(int[] words) {
        int[] mask = encoding.mask();
        for (int i = 1; i < mask.length; i++) {
            if ((words[i] & mask[i]) != encoding.match()[i]) {
                return NONE;
            }
        }
        if (mark != null && mark.get(words) >>> 1 != 0) {
            return NONE;
        }
        int value = opcode == null ? 0 : opcode.get(words);
        Opcode known = opcodes[value];
        return known != null ? known.candidates : unpack(value);
    }

    /** Whether the encoding has more words than these first ones, and fits them. */
    boolean goesOnAfter(int[] words, int count) {
        int[] mask = encoding.mask();
        boolean fits = mask.length > count;
        for (int i = 0; fits && i < count; i++) {
            fits = (words[i] & mask[i]) == encoding.match()[i];
        }
        return fits;
    }

    private Candidate[] unpack(int value) {
        List<Candidate> found = new ArrayList<>();
        int strict = 0;
        for (Form form : set.forms(encoding, value)) {
            if (form.existsIn(waveSize) && !form.is(Trait.SHORTHAND)) {
                // Forms that require a modifier go first: an atomic with the hint to return does so even into v0,
                // though the form without a result fits those words too.
                found.add(form.required() != 0 ? strict++ : found.size(), candidate(form));
            }
        }
        Opcode unpacked = new Opcode(found.toArray(NONE));
        opcodes[value] = unpacked;
        return unpacked.candidates;
    }
}
