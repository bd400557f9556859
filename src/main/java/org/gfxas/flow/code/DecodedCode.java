package org.gfxas.flow.code;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * The instructions of an image that have been decoded, each once, in flat arrays that every pass reads.
 *
 * <p>An instruction is known by its number, in the order of decoding, so straight code has consecutive numbers. For
 * {@code v_add_f32 v1, s2, 0.5} there is its word in the image, its form, the registers that it uses without naming
 * them ({@code exec}), and three {@link Access}es, in the order in which the operands are written.
 */
public final class DecodedCode {
    public static final int NONE = -1;

    private static final Operation[] OPERATIONS = Operation.values();

    // An instruction's facts are its operation in the lowest byte, and then these.
    private static final int WORDS = 8;
    private static final int LITERAL_WORDS = 11;
    private static final int WRITES_SCALARS = 1 << 13;
    private static final int WRITES_ANY_SCALAR = 1 << 14;
    private static final int EFFECTS = 16;

    private final CodeImage image;
    private final InstructionSet set;
    private final int sgprCount;

    /** By word, the number of the instruction that starts there, plus one. */
    private final int[] numbers;

    private final BitSet formsSeen = new BitSet();
    private int count;
    private int[] words;
    private long[] facts;
    private int[] firstAccesses;

    /** The {@link Form#id} of each, or {@link #NONE}. */
    private int[] forms;

    private int[] accesses;
    private int[] tops;

    private final Twins twins;

    public DecodedCode(CodeImage image, InstructionSet set) {
        this.image = image;
        this.set = set;
        sgprCount = set.get(Property.SGPRS);
        numbers = new int[image.words().length];
        // Most code has at least three words for two instructions.
        int capacity = numbers.length * 2 / 3 + 1;
        words = new int[capacity];
        facts = new long[capacity];
        firstAccesses = new int[capacity + 1];
        forms = new int[capacity];
        tops = new int[capacity];
        twins = new Twins(capacity);
        accesses = new int[3 * capacity + Decoded.MOST_VALUES];
    }

    /**
     * Decodes the instruction at a word and returns its number. A word that starts none, before the limit, becomes an
     * instruction with no form, after which nothing is known.
     */
    public int decode(InstructionDecoder decoder, int word, int limit) {
        if (count == words.length || firstAccesses[count] + Decoded.MOST_VALUES > accesses.length) {
            grow();
        }
        int instruction = count++;
        numbers[word] = count;
        words[instruction] = word;
        firstAccesses[count] = firstAccesses[instruction];
        int[] all = image.words();
        int alone = Twins.hash(0, all[word]);
        int paired = Twins.hash(alone, all[word + 1]);
        if (tryTwin(alone, instruction, limit) || tryTwin(paired, instruction, limit)) {
            return instruction;
        }
        Decoded decoded = decoder.decode(all, word, limit);
        if (decoded == null) {
            forms[instruction] = NONE;
            facts[instruction] = Operation.UNKNOWN_JUMP.ordinal() | 1 << WORDS | WRITES_SCALARS | WRITES_ANY_SCALAR;
        } else {
            Form form = decoded.form();
            forms[instruction] = form.id();
            formsSeen.set(form.id());
            facts[instruction] = decoded.size() / Integer.BYTES << WORDS
                    | decoded.literalSize() / Integer.BYTES << LITERAL_WORDS
                    | decoded.effects() << EFFECTS
                    | (decoded.isUnderstood() ? addAccesses(decoded, form) : factsOfNonsense(form));
            findTops(instruction);
            if (!decoder.mayBeginLonger()) {
                twins.remember(literalWord(instruction) - word == 1 ? alone : paired, instruction);
            }
        }
        return instruction;
    }

    private boolean tryTwin(int hash, int instruction, int limit) {
        if (!tryCopy(twins.candidate(hash), instruction, limit)) {
            return false;
        }
        twins.remember(hash, instruction);
        return true;
    }

    /** Gives an instruction the facts of an earlier one, if that has the same words before its literal. */
    private boolean tryCopy(int twin, int instruction, int limit) {
        int[] all = image.words();
        if (twin == NONE || all[words[twin]] != all[words[instruction]]) {
            return false;
        }
        int distance = words[instruction] - words[twin];
        for (int word = words[twin] + 1, end = literalWord(twin); word < end; word++) {
            if (all[word] != all[word + distance]) {
                return false;
            }
        }
        if (end(twin) + distance > limit) {
            return false;
        }
        forms[instruction] = forms[twin];
        facts[instruction] = facts[twin];
        tops[instruction] = tops[twin];
        int to = firstAccesses[instruction];
        for (int from = firstAccesses[twin], end = firstAccesses[twin + 1]; from < end; from++) {
            accesses[to++] = accesses[from];
        }
        firstAccesses[instruction + 1] = to;
        return true;
    }

    private void findTops(int instruction) {
        tops[instruction] =
                RegisterTops.of(accesses, firstAccesses[instruction], firstAccesses[instruction + 1], sgprCount);
    }

    /** The highest registers that it uses, as {@link RegisterTops}. */
    public int tops(int instruction) {
        return tops[instruction];
    }

    public CodeImage image() {
        return image;
    }

    public InstructionSet set() {
        return set;
    }

    public int count() {
        return count;
    }

    /** The instruction that starts at a word, or {@link #NONE} if none has been decoded there. */
    public int at(int word) {
        return numbers[word] - 1;
    }

    /** Whether a word is part of an instruction that has been decoded. */
    public boolean covers(int word) {
        for (int start = Math.max(word - Encoding.MOST_WORDS, 0); start <= word; start++) {
            if (at(start) != NONE && end(at(start)) > word) {
                return true;
            }
        }
        return false;
    }

    public int word(int instruction) {
        return words[instruction];
    }

    public Kernel.SectionOffset locate(int instruction) {
        return image.locate(words[instruction]);
    }

    /** The word after the instruction and its literal. */
    public int end(int instruction) {
        return words[instruction] + ((int) facts[instruction] >>> WORDS & 7);
    }

    /** The first word of its literal; its end if it has none. */
    public int literalWord(int instruction) {
        return end(instruction) - ((int) facts[instruction] >>> LITERAL_WORDS & 3);
    }

    /** Of a dual instruction, that of its first half. Null for a word that starts no instruction. */
    public @Nullable Form form(int instruction) {
        return forms[instruction] == NONE ? null : set.form(forms[instruction]);
    }

    /** The {@link Form#id} of its form, or {@link #NONE}. */
    public int formId(int instruction) {
        return forms[instruction];
    }

    /** The {@link Form#id} of each form that some instruction has. */
    public int[] formIds() {
        int[] ids = new int[formsSeen.cardinality()];
        for (int i = 0, form = -1; i < ids.length; i++) {
            form = formsSeen.nextSetBit(form + 1);
            ids[i] = form;
        }
        return ids;
    }

    /** For one that has a form. */
    public String mnemonic(int instruction) {
        return Objects.requireNonNull(form(instruction)).instruction().mnemonic();
    }

    /** A word that starts no instruction counts as a branch. */
    public Unit unit(int instruction) {
        Form form = form(instruction);
        return form == null ? Unit.BRANCH : form.instruction().unit();
    }

    public boolean is(int instruction, Trait trait) {
        Form form = form(instruction);
        return form != null && form.is(trait);
    }

    public Operation operation(int instruction) {
        return OPERATIONS[(int) facts[instruction] & 0xff];
    }

    /** Whether it may write {@code scc} or any register below {@link Access#SCALARS}, other than by implication. */
    public boolean writesScalars(int instruction) {
        return (facts[instruction] & WRITES_SCALARS) != 0;
    }

    /** Whether its accesses do not tell which scalar registers it writes. */
    public boolean writesAnyScalar(int instruction) {
        return (facts[instruction] & WRITES_ANY_SCALAR) != 0;
    }

    /** Its {@link Effects}. */
    public long effects(int instruction) {
        return facts[instruction] >>> EFFECTS;
    }

    public boolean reads(int instruction, Implicit register) {
        return (Effects.reads(facts[instruction] >>> EFFECTS) & register.bit()) != 0;
    }

    public boolean writes(int instruction, Implicit register) {
        return (Effects.writes(facts[instruction] >>> EFFECTS) & register.bit()) != 0;
    }

    /** The {@link Counter}s that it bumps, as bits. */
    public int counters(int instruction) {
        return Effects.counters(facts[instruction] >>> EFFECTS);
    }

    public Traffic traffic(int instruction) {
        return Effects.traffic(facts[instruction] >>> EFFECTS);
    }

    public int operandCount(int instruction) {
        return firstAccesses[instruction + 1] - firstAccesses[instruction];
    }

    /** The {@link Access} of one of its operands. */
    public int operand(int instruction, int operand) {
        return accesses[firstAccesses[instruction] + operand];
    }

    /** Where its accesses start among those of all instructions. The next instruction's start where they end. */
    public int firstAccess(int instruction) {
        return firstAccesses[instruction];
    }

    public int access(int index) {
        return accesses[index];
    }

    /** Whether it holds its target as a count of words, as it does when written with a label. */
    public boolean hasLabel(int instruction) {
        return operation(instruction).endsBlock()
                && operandCount(instruction) > 0
                && syntax(instruction, operandCount(instruction) - 1) == Syntax.BRANCH;
    }

    /** For one that {@link #hasLabel}, the bytes from its end to its target. */
    public long branchDistance(int instruction) {
        return number(instruction, operandCount(instruction) - 1) * Integer.BYTES;
    }

    /** How an operand is written. Not for images and dual instructions. */
    public Syntax syntax(int instruction, int operand) {
        return Objects.requireNonNull(form(instruction)).operands()[operand].syntax();
    }

    public boolean isLiteral(int instruction, int operand) {
        return OperandKind.LITERAL.isIn(Access.kind(operand(instruction, operand)));
    }

    /** Whether an operand is the inline constant 0. */
    public boolean isZero(int instruction, int operand) {
        int access = operand(instruction, operand);
        return !Access.isUsed(access) && Access.first(access) == InlineConstants.ZERO;
    }

    /** The value of an operand that is a plain number in a field. */
    public long number(int instruction, int operand) {
        return Objects.requireNonNull(form(instruction)).operands()[operand].number(image.words(), word(instruction));
    }

    /** The operand that lies in this field, or {@link #NONE}. Not for images, where an operand may be a list. */
    public int find(int instruction, String field) {
        Form form = form(instruction);
        for (int i = 0; form != null && i < Math.min(form.operands().length, operandCount(instruction)); i++) {
            Field home = form.operands()[i].field();
            if (home != null && home.name().equals(field)) {
                return i;
            }
        }
        return NONE;
    }

    /** A modifier's value, with its sign; 0 if the form lacks it. */
    public long modifier(int instruction, String name) {
        Form form = form(instruction);
        return form == null ? 0 : form.modifier(name, words(instruction));
    }

    /** A copy of its words. */
    public int[] words(int instruction) {
        return Arrays.copyOfRange(image.words(), word(instruction), end(instruction));
    }

    /** Moves an operand up by so many registers, once the mode in which its instruction runs is known. Nothing is decoded after this. */
    public void moveOperand(int instruction, int operand, int registers, boolean displaced) {
        int at = firstAccesses[instruction] + operand;
        accesses[at] = Access.moved(accesses[at], registers, displaced);
        findTops(instruction);
    }

    /** Returns the facts that the operands give. */
    private int addAccesses(Decoded decoded, Form form) {
        boolean relative = form.is(Trait.RELATIVE);
        boolean writesScalars = (decoded.implicitWrites() & Implicit.SCC.bit()) != 0;
        int[] all = accesses;
        int at = firstAccesses[count];
        for (int value = 0; value < decoded.valueCount(); value++) {
            int access = decoded.access(value);
            writesScalars |= Access.writesScalars(access);
            all[at++] = relative ? Access.moved(access, 0, true) : access;
        }
        firstAccesses[count] = at;
        int found = form.instruction().operation().ordinal() | (writesScalars ? WRITES_SCALARS : 0);
        return relative && !form.instruction().unit().isVectorAlu()
                ? found | WRITES_SCALARS | WRITES_ANY_SCALAR
                : found;
    }

    /** For an instruction with an operand that it cannot have. It gets no accesses. */
    private static int factsOfNonsense(Form form) {
        Operation meant = form.instruction().operation();
        Operation safe = meant == Operation.END ? meant : meant.endsBlock() ? Operation.UNKNOWN_JUMP : Operation.OTHER;
        return safe.ordinal() | WRITES_SCALARS | WRITES_ANY_SCALAR;
    }

    private void grow() {
        if (count == words.length) {
            int capacity = count + count / 2 + 1;
            words = Arrays.copyOf(words, capacity);
            facts = Arrays.copyOf(facts, capacity);
            firstAccesses = Arrays.copyOf(firstAccesses, capacity + 1);
            forms = Arrays.copyOf(forms, capacity);
            tops = Arrays.copyOf(tops, capacity);
        }
        if (firstAccesses[count] + Decoded.MOST_VALUES > accesses.length) {
            accesses = Arrays.copyOf(accesses, accesses.length + accesses.length / 2 + Decoded.MOST_VALUES);
        }
    }
}
