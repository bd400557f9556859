package org.gfxas.flow.scalar;

import static org.gfxas.flow.scalar.ScalarValue.Kind.CODE_LOW;
import static org.gfxas.flow.scalar.ScalarValue.Kind.CONSTANT;

import java.util.BitSet;
import java.util.Objects;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Runs instructions one by one, as far as constants and addresses in scalar registers go. That tells where a load reads
 * and where a jump such as this one lands:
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
    /** Its place among the registers. */
    static final int SCC = Access.SCALARS;

    private final DecodedCode code;
    private final CodeImage image;

    /** Valid where {@link #known} says. */
    private final @Nullable ScalarValue[] values = new ScalarValue[SCC + 1];

    private final BitSet known = new BitSet(values.length);

    public ScalarMachine(DecodedCode code) {
        this.code = code;
        image = code.image();
    }

    public void load(ScalarState state) {
        known.clear();
        for (int i = 0; i < state.registers.length; i++) {
            set(state.registers[i], state.values[i]);
        }
    }

    public ScalarState state() {
        int[] registers = new int[known.cardinality()];
        ScalarValue[] held = new ScalarValue[registers.length];
        for (int i = 0, register = -1; i < registers.length; i++) {
            register = known.nextSetBit(register + 1);
            registers[i] = register;
            held[i] = Objects.requireNonNull(values[register]);
        }
        return new ScalarState(registers, held);
    }

    public void run(int instruction) {
        if (!code.writesScalars(instruction)) {
            return;
        }
        Operation operation = code.operation(instruction);
        switch (operation) {
            case GET_PC -> {
                int next = (int) image.distanceTo(code.word(instruction)) + Integer.BYTES;
                ScalarValue low = new ScalarValue(CODE_LOW, next, code.word(instruction), false);
                finish(instruction, low, low.highHalf(), null);
            }
            case MOVE -> finish(instruction, read(instruction, 1, 0), read(instruction, 1, 1), null);
            case ABSOLUTE -> finish(instruction, Arithmetic.absolute(read(instruction, 1, 0)), null, null);
            case EXTEND_ADDRESS -> {
                ScalarValue half = read(instruction, 1, 0);
                finish(instruction, half != null && half.isHighHalf() ? half : null, null, null);
            }
            case MASK ->
                finish(instruction, Arithmetic.masked(read(instruction, 1, 0), read(instruction, 2, 0)), null, null);
            case ADD, ADD_LOW, ADD_HIGH -> add(instruction, operation, false);
            case SUBTRACT, SUBTRACT_LOW, SUBTRACT_HIGH -> add(instruction, operation, true);
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                set(
                        SCC,
                        Arithmetic.compare(
                                operation,
                                read(instruction, 0, 0),
                                read(instruction, 1, 0),
                                code.is(instruction, Trait.UNSIGNED)));
            default -> finish(instruction, null, null, null);
        }
    }

    /** The result of an {@link Operation#isLowSum}, before it has run. */
    public @Nullable ScalarValue lowSum(int instruction) {
        int first = code.operandCount(instruction) - 2;
        Operation operation = code.operation(instruction);
        return Arithmetic.sum(
                read(instruction, first, 0),
                read(instruction, first + 1, 0),
                operation == Operation.SUBTRACT || operation == Operation.SUBTRACT_LOW);
    }

    /** Half 0 or 1 of an operand, before its instruction has run. */
    public @Nullable ScalarValue read(int instruction, int operand, int half) {
        int access = code.operand(instruction, operand);
        if (!Access.isUsed(access)) {
            return constant(code, instruction, operand, half);
        }
        return Access.first(access) + half < Access.SCALARS ? get(Access.first(access) + half) : null;
    }

    /** Half 0 or 1 of an operand, if the instruction itself holds it as an integer. */
    static @Nullable ScalarValue constant(DecodedCode code, int instruction, int operand, int half) {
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

    /** False if the instruction is a branch on {@code scc} that is sure to go the other way. */
    public boolean mayGo(int instruction, boolean taken) {
        Operation operation = code.operation(instruction);
        ScalarValue scc = get(SCC);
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
            finish(instruction, Arithmetic.highSum(left, right, get(SCC), subtracts), null, null);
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
            known.clear();
        }
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int first = Access.first(access);
            int end = Access.writes(access) ? Math.min(first + Access.count(access), Access.SCALARS) : 0;
            for (int register = first; register < end; register++) {
                set(register, register == first ? low : register == first + 1 ? high : null);
            }
        }
        if (code.writes(instruction, Implicit.SCC)) {
            set(SCC, scc);
        }
    }

    private static @Nullable ScalarValue literal(DecodedCode code, int instruction, int half) {
        CodeImage image = code.image();
        int word = code.literalWord(instruction);
        boolean wide = code.end(instruction) - word > 1;
        if (!image.isKnown(word) || (wide && !image.isKnown(word + 1))) {
            return null;
        } else if (half == 0) {
            return new ScalarValue(CONSTANT, image.words()[word], word, false);
        }
        // Whether a short literal is extended with its sign depends on the operand and the generation.
        return wide || image.words()[word] >= 0 ? ScalarValue.of(CONSTANT, wide ? image.words()[word + 1] : 0) : null;
    }

    private @Nullable ScalarValue get(int register) {
        return known.get(register) ? values[register] : null;
    }

    private void set(int register, @Nullable ScalarValue value) {
        values[register] = value;
        known.set(register, value != null);
    }
}
