package org.gfxas.flow.scalar;

import static org.gfxas.flow.scalar.ScalarValue.Kind.CODE_LOW;
import static org.gfxas.flow.scalar.ScalarValue.Kind.CONSTANT;

import java.util.Arrays;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * The one interpreter of scalar registers: constants, ranges, addresses, and what the tests on a path have shown. That
 * tells where a load reads, which way a branch can go, and where a jump such as this one lands:
 *
 * <pre>
 * s_getpc_b64 s[4:5]        // s[4:5] is the address of the next instruction
 * s_add_i32   s6, -400, 4   // s6 is -396, and stems from this literal
 * s_abs_i32   s6, s6
 * s_sub_u32   s4, s4, s6
 * s_subb_u32  s5, s5, 0
 * s_setpc_b64 s[4:5]
 * </pre>
 */
public final class ScalarMachine {
    /** For {@link #assume}: the path goes on after the branch, or after the call. */
    public static final int NOT_TAKEN = CodeImage.NOWHERE;

    private static final int[] NO_TARGETS = {};
    private static final ScalarSet FLAGS = ScalarRegisters.registersOf(Access.SCC)
            .with(ScalarRegisters.registersOf(Access.VCC))
            .with(ScalarRegisters.registersOf(Access.EXEC));

    private final DecodedCode code;
    private final CodeImage image;
    private final ScalarRegisters registers = new ScalarRegisters();

    /** Null in a machine that follows only constants and addresses, which is quicker. */
    private @Nullable TestRecorder tests;

    public ScalarMachine(DecodedCode code) {
        this.code = code;
        image = code.image();
    }

    /** One that also follows ranges, and learns from {@link #assume}. */
    public static ScalarMachine withTests(DecodedCode code, int waveSize) {
        ScalarMachine machine = new ScalarMachine(code);
        machine.tests = new TestRecorder(code, machine.registers, waveSize);
        return machine;
    }

    public void load(ScalarState state) {
        registers.load(state);
    }

    public ScalarState state() {
        return registers.save();
    }

    public void run(int instruction) {
        if (!code.changesScalars(instruction)) {
            return;
        } else if (tests == null) {
            compute(instruction);
            return;
        }
        int operands = code.operandCount(instruction);
        boolean understood = isUnderstood(instruction);
        ScalarValue left = understood && operands > 1 ? read(instruction, operands - 2, 0) : null;
        ScalarValue right = understood && operands > 1 ? read(instruction, operands - 1, 0) : null;
        compute(instruction);
        ScalarSet written = ScalarSet.NONE.withAllWritesOf(code, instruction);
        tests.record(instruction, left, right, written);
    }

    /** The registers from which the machine can learn something of these results of an instruction. */
    public ScalarSet inputsFor(int instruction, ScalarSet results) {
        boolean isTest = results.overlaps(FLAGS)
                && code.writes(instruction, Implicit.SCC)
                && TestRecorder.isPure(code, instruction);
        if (!isTest && !isUnderstood(instruction)) {
            return ScalarSet.NONE;
        }
        return (code.reads(instruction, Implicit.SCC) ? ScalarSet.of(Access.SCC) : ScalarSet.NONE)
                .withReadsOf(code, instruction);
    }

    /** The registers that decide where a branch, jump or call goes. */
    public ScalarSet inputsOfBranch(int instruction) {
        return code.operation(instruction).testsFlag()
                ? ScalarRegisters.registersOf(flagOf(instruction))
                : ScalarSet.NONE.withReadsOf(code, instruction);
    }

    /** Learns that the last instruction of a block, which has yet to run, goes to a word. Returns false if it cannot. */
    public boolean assume(int instruction, int target) {
        Operation operation = code.operation(instruction);
        if (operation.testsFlag()) {
            return registers.assume(flagOf(instruction), operation.branchesIfSet() == (target != NOT_TAKEN));
        } else if (target == NOT_TAKEN || !operation.hasTarget() || code.hasLabel(instruction)) {
            return true;
        }
        ScalarValue choice = choiceOf(instruction);
        if (choice != null) {
            return choice.members().includes(ValueSet.of((int) image.distanceTo(target)));
        }
        int only = target(instruction);
        return only == CodeImage.NOWHERE || only == target;
    }

    private int flagOf(int branch) {
        return code.reads(branch, Implicit.SCC)
                ? Access.SCC
                : code.reads(branch, Implicit.VCC) ? Access.VCC : Access.EXEC;
    }

    private boolean isUnderstood(int instruction) {
        return code.operation(instruction).computes();
    }

    private void compute(int instruction) {
        Operation operation = code.operation(instruction);
        switch (operation) {
            case GET_PC -> {
                int next = (int) image.distanceTo(code.word(instruction)) + Integer.BYTES;
                ScalarValue low = ScalarValue.from(CODE_LOW, next, code.word(instruction));
                finish(instruction, low, low.highHalf(), null);
            }
            case MOVE -> finish(instruction, read(instruction, 1, 0), read(instruction, 1, 1), null);
            case ABSOLUTE -> finish(instruction, Arithmetic.absolute(read(instruction, 1, 0)), null, null);
            case EXTEND_ADDRESS -> {
                ScalarValue half = read(instruction, 1, 0);
                finish(instruction, half != null && half.isHighHalf() ? half : null, null, null);
            }
            case MASK, SHIFT_RIGHT -> {
                ScalarValue left = read(instruction, 1, 0);
                ScalarValue right = read(instruction, 2, 0);
                ScalarValue half = operation == Operation.MASK ? Arithmetic.masked(left, right) : null;
                finish(
                        instruction,
                        half != null || tests == null ? half : Arithmetic.bounded(operation, left, right),
                        null,
                        null);
            }
            case ADD, ADD_LOW, ADD_HIGH -> add(instruction, operation, false);
            case SUBTRACT, SUBTRACT_LOW, SUBTRACT_HIGH -> add(instruction, operation, true);
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> {
                boolean unsigned = code.is(instruction, Trait.UNSIGNED);
                registers.set(
                        Access.SCC,
                        Arithmetic.compare(operation, read(instruction, 0, 0), read(instruction, 1, 0), unsigned));
            }
            default -> finish(instruction, null, null, null);
        }
    }

    public @Nullable ScalarValue valueOf(int register) {
        return registers.get(register);
    }

    /** Half 0 or 1 of an operand, before its instruction has run. */
    public @Nullable ScalarValue read(int instruction, int operand, int half) {
        int access = code.operand(instruction, operand);
        if (!Access.isUsed(access)) {
            return constant(code, instruction, operand, half);
        }
        return Access.first(access) + half < Access.SCALARS ? registers.get(Access.first(access) + half) : null;
    }

    /** Half 0 or 1 of an operand, if the instruction itself holds it as an integer. */
    public static @Nullable ScalarValue constant(DecodedCode code, int instruction, int operand, int half) {
        int access = code.operand(instruction, operand);
        int kind = Access.kind(access);
        int number;
        if (OperandKind.LITERAL.isIn(kind)) {
            return literal(code, instruction, half);
        } else if (OperandKind.NULL.isIn(kind)) {
            number = 0;
        } else if (OperandKind.INLINE.isIn(kind) && InlineConstants.isInteger(Access.first(access))) {
            number = InlineConstants.integer(Access.first(access));
        } else if (kind == 0 && code.image().isKnown(code.word(instruction))) {
            long bits = code.number(instruction, operand);
            number = code.is(instruction, Trait.UNSIGNED) ? (char) bits : (short) bits;
        } else {
            return null;
        }
        return ScalarValue.of(CONSTANT, half == 0 ? number : number >> Integer.SIZE - 1);
    }

    /** The low half of the address in a pair of registers, if its low half is of this kind. */
    public @Nullable ScalarValue address(int instruction, int operand, ScalarValue.Kind kind) {
        ScalarValue low = read(instruction, operand, 0);
        return low != null && low.kind() == kind && ScalarValue.agree(low.highHalf(), read(instruction, operand, 1))
                ? low
                : null;
    }

    /** The word to which a branch, jump or call is about to go, or {@link CodeImage#NOWHERE} if that is not known. */
    public int target(int instruction) {
        int last = code.operandCount(instruction) - 1;
        int word = code.word(instruction);
        long size = (long) (code.end(instruction) - word) * Integer.BYTES;
        if (code.hasLabel(instruction)) {
            return image.branchTarget(word, size + code.branchDistance(instruction));
        } else if (code.operation(instruction) != Operation.ADD_TO_PC) {
            ScalarValue address = address(instruction, last, CODE_LOW);
            return address == null ? CodeImage.NOWHERE : image.wordAt(0, address.number());
        }
        ScalarValue distance = read(instruction, last, 0);
        if (distance == null || distance.kind() != CONSTANT) {
            return CodeImage.NOWHERE;
        }
        boolean near = code.literalWord(instruction) == code.end(instruction) - 1
                || ScalarValue.agree(
                        read(instruction, last, 1), ScalarValue.of(CONSTANT, distance.number() >> Integer.SIZE - 1));
        return near ? image.wordAt(word, size + distance.number()) : CodeImage.NOWHERE;
    }

    /** The same where paths bring several addresses: in rising order, and none unless all are known. */
    public int[] targets(int instruction) {
        ScalarValue choice = choiceOf(instruction);
        int[] words = choice == null
                ? new int[] {target(instruction)}
                : choice.members().singles();
        for (int i = 0; choice != null && i < words.length; i++) {
            words[i] = image.wordAt(0, words[i]);
        }
        Arrays.sort(words);
        return words.length == 0 || words[0] == CodeImage.NOWHERE ? NO_TARGETS : words;
    }

    /** Whether {@link #targets} gives none only because paths bring more than are kept apart. */
    public boolean hasTooManyTargets(int jump) {
        ScalarValue choice = choiceOf(jump);
        return choice != null && choice.members().isAll();
    }

    private @Nullable ScalarValue choiceOf(int jump) {
        return code.hasLabel(jump) || code.operation(jump) == Operation.ADD_TO_PC
                ? null
                : address(jump, code.operandCount(jump) - 1, ScalarValue.Kind.CODE_CHOICE);
    }

    /** False if the instruction is a branch on {@code scc} that is sure to go the other way. */
    public boolean mayGo(int instruction, boolean taken) {
        Operation operation = code.operation(instruction);
        ScalarValue scc = registers.get(Access.SCC);
        if (scc == null
                || scc.kind() != CONSTANT
                || (operation != Operation.BRANCH_IF_SCC && operation != Operation.BRANCH_UNLESS_SCC)) {
            return true;
        }
        return taken == ((scc.number() != 0) == (operation == Operation.BRANCH_IF_SCC));
    }

    private void add(int instruction, Operation operation, boolean subtracts) {
        // With two operands, the result is also the first source.
        int first = code.operandCount(instruction) - 2;
        ScalarValue left = read(instruction, first, 0);
        ScalarValue right = read(instruction, first + 1, 0);
        if (operation == Operation.ADD_HIGH || operation == Operation.SUBTRACT_HIGH) {
            finish(instruction, Arithmetic.highSum(left, right, registers.get(Access.SCC), subtracts), null, null);
            return;
        }
        ScalarValue carry = Arithmetic.carry(left, right, subtracts);
        finish(
                instruction,
                Arithmetic.sum(left, right, subtracts),
                carry == null
                        ? null
                        : Arithmetic.highSum(
                                read(instruction, first, 1), read(instruction, first + 1, 1), carry, subtracts),
                operation == Operation.ADD_LOW || operation == Operation.SUBTRACT_LOW ? carry : null);
    }

    /** Stores the results. Of any register that the instruction writes past these, nothing is known. */
    private void finish(
            int instruction, @Nullable ScalarValue low, @Nullable ScalarValue high, @Nullable ScalarValue scc) {
        if (code.writesAnyScalar(instruction)) {
            registers.forgetAll();
        }
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int first = Access.first(access);
            int end = Access.writes(access) ? Math.min(first + Access.count(access), Access.SCALARS) : 0;
            for (int register = first; register < end; register++) {
                registers.set(register, register == first ? low : register == first + 1 ? high : null);
            }
        }
        if (code.writes(instruction, Implicit.SCC)) {
            registers.set(Access.SCC, scc);
        }
        if ((Effects.writes(code.effects(instruction)) & ~Implicit.SCC.bit()) != 0) {
            // Those that instructions write without naming them, such as exec, lie from vcc on.
            for (int register = Access.VCC; register < Access.SCALARS; register++) {
                registers.set(register, null);
            }
        }
    }

    private static @Nullable ScalarValue literal(DecodedCode code, int instruction, int half) {
        CodeImage image = code.image();
        int word = code.literalWord(instruction);
        boolean wide = code.end(instruction) - word > 1;
        if (!image.isKnown(word) || (wide && !image.isKnown(word + 1))) {
            return null;
        } else if (half == 0) {
            return ScalarValue.from(CONSTANT, image.words()[word], word);
        }
        // Whether a short literal is extended with its sign depends on the operand and the generation.
        return wide || image.words()[word] >= 0 ? ScalarValue.of(CONSTANT, wide ? image.words()[word + 1] : 0) : null;
    }
}
