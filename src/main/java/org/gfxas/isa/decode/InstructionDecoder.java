package org.gfxas.isa.decode;

import java.util.List;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Trait;
import org.jspecify.annotations.Nullable;

/**
 * Finds the form that some words are nearest to, and reads its operands. It allocates nothing for an instruction.
 *
 * <p>An opcode alone does not tell the form: {@code global_load_dword} has one for {@code off} and one for an SGPR base,
 * and a binary may set bits that neither uses. So each candidate is tried and its flaws are counted; the first with
 * none wins, or else the one with the fewest.
 */
public final class InstructionDecoder {
    private final InstructionSet set;
    private final int waveSize;
    private final Decoded decoded = new Decoded();
    private final OperandDecoder operands;
    private final DecodingTables tables;

    /** Whether the last instruction was no exact match in the first encoding that its first word fits. */
    private boolean firstEncodingMissed;

    public InstructionDecoder(InstructionSet set, int waveSize) {
        this.set = set;
        this.waveSize = waveSize;
        this.tables = DecodingTables.of(set, waveSize);
        this.operands = new OperandDecoder(set, waveSize, decoded);
    }

    public int waveSize() {
        return waveSize;
    }

    /**
     * Decodes the instruction at an offset. The result is valid until the next call.
     *
     * @return null if the words are no instruction, or it would run past {@code limit}
     */
    public @Nullable Decoded decode(byte[] code, int offset, int limit) {
        int[] words = decoded.words;
        int available = Math.min(words.length, (limit - offset) / Integer.BYTES);
        for (int i = 0, at = offset; i < words.length; i++, at += Integer.BYTES) {
            words[i] = i >= available
                    ? 0
                    : (code[at] & 0xff) | (code[at + 1] & 0xff) << 8 | (code[at + 2] & 0xff) << 16 | code[at + 3] << 24;
        }
        return decode(available);
    }

    /** The same for words. The array must go on for {@link Encoding#MOST_WORDS} past the limit. */
    public @Nullable Decoded decode(int[] code, int word, int limit) {
        // What lies past the limit decides nothing: an instruction that would reach it is refused.
        System.arraycopy(code, word, decoded.words, 0, Encoding.MOST_WORDS);
        return decode(limit - word);
    }

    private @Nullable Decoded decode(int available) {
        decoded.secondForm = null;
        firstEncodingMissed = false;
        if (!decodeHalf(Encoding.Half.Y, 0)) {
            return null;
        }
        if (decoded.form().encoding().half() == Encoding.Half.X && !decodeSecondHalf()) {
            return null;
        }
        return decoded.ownWords + decoded.literalWords <= available ? decoded : null;
    }

    /**
     * Whether other words after the last decoded instruction would make it part of a longer one, as a matrix instruction does
     * to the {@code ld_scale} before it.
     */
    public boolean mayBeginLonger() {
        if (!firstEncodingMissed) {
            return false;
        }
        for (OpcodeTable table : tables.startingWith(decoded.words[0])) {
            if (table.goesOnAfter(decoded.words, decoded.ownWords)) {
                return true;
            }
        }
        return false;
    }

    /** Reads words whose forms are known, as the encoder knows them. */
    public Decoded read(Form form, @Nullable Form secondForm, int[] words) {
        System.arraycopy(words, 0, decoded.words, 0, decoded.words.length);
        List<Form> forms = set.forms(form.instruction().mnemonic());
        // A shorthand follows the form that it stands for.
        Form full = form.is(Trait.SHORTHAND) ? forms.get(forms.indexOf(form) - 1) : form;
        apply(tables.of(full.encoding()).candidate(full), 0);
        decoded.secondForm = secondForm;
        if (secondForm != null) {
            decoded.secondStart = decoded.count;
            decoded.effects |= secondForm.effects();
            operands.decode(tables.of(secondForm.encoding()).candidate(secondForm));
            completeSecondDestination();
        }
        return decoded;
    }

    private boolean decodeSecondHalf() {
        Form first = decoded.form();
        int flaws = decoded.flaws;
        int strayBits = decoded.strayBits;
        int literalWords = decoded.literalWords;
        decoded.secondStart = decoded.count;
        if (!decodeHalf(Encoding.Half.X, decoded.count)) {
            return false;
        }
        decoded.secondForm = decoded.form;
        decoded.form = first;
        decoded.effects |= first.effects();
        decoded.flaws += flaws;
        decoded.strayBits += strayBits;
        decoded.literalWords = Math.max(decoded.literalWords, literalWords);
        completeSecondDestination();
        return true;
    }

    /** Where the field drops its lowest bit, that bit is the opposite of the first destination's. */
    private void completeSecondDestination() {
        Field field = decoded.operand(decoded.secondStart).field();
        int lowest = field != null && field.shift() > 0 ? ~decoded.code(0) & 1 : 0;
        decoded.accesses[decoded.secondStart] = Access.moved(decoded.accesses[decoded.secondStart], lowest, false);
    }

    /** Decodes by the nearest form of any encoding but those of one half, putting its values after the first ones. */
    private boolean decodeHalf(Encoding.Half excluded, int kept) {
        Candidate nearest = null;
        int fewest = Integer.MAX_VALUE;
        int specificity = 0;
        int first = decoded.words[0];
        for (OpcodeTable table : tables.startingWith(first)) {
            if (nearest != null && table.specificity < specificity) {
                break;
            }
            Encoding.Half half = table.encoding.half();
            if ((first & table.firstMask) != table.firstMatch
                    || half == excluded
                    || (kept > 0 && half != Encoding.Half.Y)) {
                continue;
            }
            boolean flagged = false;
            for (Candidate candidate : table.candidates(decoded.words)) {
                // A flag such as lds outweighs any number of bits that its form leaves unused.
                if (flagged && !candidate.requiresFlag) {
                    break;
                }
                apply(candidate, kept);
                flagged |= candidate.requiresFlag && decoded.isUnderstood();
                if (decoded.flaws == 0) {
                    return true;
                }
                if (decoded.flaws < fewest) {
                    nearest = candidate;
                    fewest = decoded.flaws;
                    specificity = table.specificity;
                }
            }
            firstEncodingMissed = true;
        }
        if (nearest != null) {
            apply(nearest, kept);
        }
        return nearest != null;
    }

    private void apply(Candidate candidate, int kept) {
        decoded.form = candidate.form;
        decoded.count = kept;
        decoded.literalWords = 0;
        decoded.moreInList = 0;
        decoded.strayBits = candidate.strayBits(decoded.words);
        decoded.flaws = decoded.strayBits + candidate.missingModifiers(decoded.words);
        decoded.ownWords = candidate.form.template().length
                + (candidate.extraWords == null ? 0 : candidate.extraWords.get(decoded.words));
        operands.decode(candidate);
        decoded.effects = candidate.effects;
        if (candidate.rules.length > 0) {
            applyRules(candidate.rules, kept);
        }
    }

    /** After the operands, whose memos know nothing of modifiers. */
    private void applyRules(Effects.Rule[] rules, int firstValue) {
        long bits = (long) decoded.words[1] << Integer.SIZE | Integer.toUnsignedLong(decoded.words[0]);
        for (Effects.Rule rule : rules) {
            if ((bits & rule.mask()) != rule.match()) {
                continue;
            }
            if (rule.value() == Effects.Rule.WHOLE) {
                decoded.effects = rule.result();
            } else {
                int value = firstValue + rule.value();
                decoded.accesses[value] = Access.withUse(decoded.accesses[value], (int) rule.result());
            }
        }
    }
}
