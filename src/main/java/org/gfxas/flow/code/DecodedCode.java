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
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * The instructions of an image that a {@link CodeDecoder} has decoded, each once, in flat arrays that every pass reads.
 *
 * <p>An instruction is known by its number, in the order of decoding, so straight code has consecutive numbers. For
 * {@code v_add_f32 v1, s2, 0.5} there is its word in the image, its form, the registers that it uses without naming
 * them ({@code exec}), and three {@link Access}es, in the order in which the operands are written.
 */
public final class DecodedCode {
    public static final int NONE = -1;

    private static final int OPERATIONS = Operation.values().length;
    private static final int CLAUSE_LENGTH_MASK = 0x3f;
    private static final int PAGE_BITS = 9;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final CodeImage image;
    private final InstructionSet set;
    private final int sgprCount;

    /** By word, the number of the instruction that starts there, plus one. A kernel needs few pages of a large image. */
    private final int[] @Nullable [] numbers;

    /** By {@link Operation}, the number of the last instruction that has it, plus one. */
    private final int[] operationEnds = new int[OPERATIONS];

    private final BitSet formsSeen = new BitSet();
    private int count;
    private int[] words;
    private long[] facts;
    private int[] firstAccesses;

    /** The {@link Form#id} of each, or {@link #NONE}. */
    private int[] forms;

    private int[] accesses;
    private int[] tops;

    /** Takes about how many words will be decoded. */
    public DecodedCode(CodeImage image, InstructionSet set, int expectedWords) {
        this.image = image;
        this.set = set;
        sgprCount = set.get(Property.SGPRS);
        numbers = new int[(image.words().length >> PAGE_BITS) + 1][];
        // Most code has at least three words for two instructions.
        int capacity = expectedWords * 2 / 3 + 1;
        words = new int[capacity];
        facts = new long[capacity];
        firstAccesses = new int[capacity + 1];
        forms = new int[capacity];
        tops = new int[capacity];
        accesses = new int[3 * capacity + Decoded.MOST_VALUES];
    }

    /** Returns the instruction's number. Its accesses are a part of an array. */
    int add(int word, int form, long itsFacts, int itsTops, int[] itsAccesses, int from, int accessCount) {
        if (count == words.length || firstAccesses[count] + accessCount > accesses.length) {
            grow();
        }
        int instruction = count++;
        int[] page = numbers[word >> PAGE_BITS];
        if (page == null) {
            page = new int[PAGE_MASK + 1];
            numbers[word >> PAGE_BITS] = page;
        }
        page[word & PAGE_MASK] = count;
        words[instruction] = word;
        forms[instruction] = form;
        facts[instruction] = itsFacts;
        tops[instruction] = itsTops;
        copy(itsAccesses, from, accesses, firstAccesses[instruction], accessCount);
        firstAccesses[count] = firstAccesses[instruction] + accessCount;
        operationEnds[InstructionFacts.operation(itsFacts).ordinal()] = count;
        if (form != NONE) {
            formsSeen.set(form);
        }
        return instruction;
    }

    /** For a few ints, a loop is quicker than {@link System#arraycopy}. */
    static void copy(int[] source, int from, int[] destination, int to, int length) {
        for (int i = 0; i < length; i++) {
            destination[to + i] = source[from + i];
        }
    }

    /** Whether any instruction has this operation. */
    public boolean has(Operation operation) {
        return endOf(operation) > 0;
    }

    /** Whether any instruction has this trait. */
    public boolean has(Trait trait) {
        for (int form = formsSeen.nextSetBit(0); form >= 0; form = formsSeen.nextSetBit(form + 1)) {
            if (set.form(form).is(trait)) {
                return true;
            }
        }
        return false;
    }

    /** No instruction from this number on has the operation. */
    public int endOf(Operation operation) {
        return operationEnds[operation.ordinal()];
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
        int[] page = numbers[word >> PAGE_BITS];
        return page == null ? NONE : page[word & PAGE_MASK] - 1;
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
        return words[instruction] + InstructionFacts.words(facts[instruction]);
    }

    /** The first word of its literal; its end if it has none. */
    public int literalWord(int instruction) {
        return end(instruction) - InstructionFacts.literalWords(facts[instruction]);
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

    /** A word that starts no instruction is named as a disassembly writes it. */
    public String mnemonic(int instruction) {
        Form form = form(instruction);
        return form == null ? ".long" : form.instruction().mnemonic();
    }

    /** A word that starts no instruction counts as a branch. */
    public Unit unit(int instruction) {
        return InstructionFacts.unit(facts[instruction]);
    }

    public boolean is(int instruction, Trait trait) {
        Form form = form(instruction);
        return form != null && form.is(trait);
    }

    public Operation operation(int instruction) {
        return InstructionFacts.operation(facts[instruction]);
    }

    /** Whether it may write {@code scc} or any register below {@link Access#SCALARS}, other than by implication. */
    public boolean writesScalars(int instruction) {
        return (facts[instruction] & InstructionFacts.WRITES_SCALARS) != 0;
    }

    /** Whether it may write any scalar register or flag, named or not. */
    public boolean changesScalars(int instruction) {
        return (facts[instruction] & InstructionFacts.WRITES_SCALARS) != 0 || Effects.writes(effects(instruction)) != 0;
    }

    /** Whether its accesses do not tell which scalar registers it writes. */
    public boolean writesAnyScalar(int instruction) {
        return (~facts[instruction] & InstructionFacts.WRITES_UNKNOWN_SCALARS) == 0;
    }

    /** Its {@link Effects}. */
    public long effects(int instruction) {
        return InstructionFacts.effects(facts[instruction]);
    }

    public boolean reads(int instruction, Implicit register) {
        return (Effects.reads(effects(instruction)) & register.bit()) != 0;
    }

    public boolean writes(int instruction, Implicit register) {
        return (Effects.writes(effects(instruction)) & register.bit()) != 0;
    }

    /** The {@link Counter}s that it bumps, as bits. */
    public int counters(int instruction) {
        return Effects.counters(effects(instruction));
    }

    public Traffic traffic(int instruction) {
        return Effects.traffic(effects(instruction));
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

    /** It writes none of its accesses from here on. Most instructions write only their first. */
    public int endOfResults(int instruction) {
        return firstAccesses[instruction] + InstructionFacts.results(facts[instruction]);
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

    /** For one that {@link Trait#OPENS_CLAUSE}, how many instructions follow in its clause. */
    public int clauseLength(int instruction) {
        return (int) (number(instruction, 0) & CLAUSE_LENGTH_MASK) + 1;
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
