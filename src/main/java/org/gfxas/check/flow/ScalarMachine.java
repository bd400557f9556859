package org.gfxas.check.flow;

import static org.gfxas.check.flow.ScalarValue.CODE;
import static org.gfxas.check.flow.ScalarValue.CONSTANT;
import static org.gfxas.check.flow.ScalarValue.UNKNOWN;
import static org.gfxas.check.flow.ScalarValue.isConstant;
import static org.gfxas.check.flow.ScalarValue.isHighHalf;
import static org.gfxas.check.flow.ScalarValue.isLowHalf;
import static org.gfxas.check.flow.ScalarValue.number;

import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.decode.Decoded;

/**
 * Runs the scalar instructions that make addresses: copies, and sums with a constant.
 *
 * <p>An address's offset is kept in its low half. The high half stays valid through a sum if the constant's high half
 * is just the sign of its low half, so the carry records what the next instruction must add or subtract for that.
 */
final class ScalarMachine {
    final ScalarState state = new ScalarState();

    private final CodeImage image;
    private final int sgprLimit;

    ScalarMachine(CodeImage image, int sgprLimit) {
        this.image = image;
        this.sgprLimit = sgprLimit;
    }

    /** Runs an instruction whose role {@link Role#computes}. */
    void run(Decoded instruction, int word, long footprint) {
        Role role = Footprint.role(footprint);
        long low;
        long high = UNKNOWN;
        long carry = UNKNOWN;
        if (role == Role.GET_PC) {
            low = ScalarValue.of(CODE, (int) (image.address(word) - image.address(0)) + instruction.size());
            high = ScalarValue.highHalf(low);
        } else if (role == Role.MOVE) {
            low = read(instruction, word, 1, 0);
            high = read(instruction, word, 1, 1);
        } else if (role == Role.EXTEND) {
            long half = read(instruction, word, 1, 0);
            low = isHighHalf(half) ? half : UNKNOWN;
        } else {
            boolean subtracts = role == Role.SUBTRACT_LOW || role == Role.SUBTRACT_HIGH || role == Role.SUBTRACT;
            // With two operands, the destination is also the first source.
            int first = instruction.valueCount() - 2;
            long left = read(instruction, word, first, 0);
            long right = read(instruction, word, first + 1, 0);
            if (role == Role.ADD_HIGH || role == Role.SUBTRACT_HIGH) {
                low = highSum(left, right, state.carry(), subtracts);
            } else {
                low = lowSum(left, right, subtracts);
                long carried = isLowHalf(low) ? carryOf(isConstant(right) ? right : left, subtracts) : UNKNOWN;
                high = highSum(
                        read(instruction, word, first, 1), read(instruction, word, first + 1, 1), carried, subtracts);
                carry = role == Role.ADD_LOW || role == Role.SUBTRACT_LOW ? carried : UNKNOWN;
            }
        }
        write(footprint, low, high, carry);
    }

    /** The word to which a branch, jump or call goes, if that is provable. */
    int target(Decoded instruction, int word) {
        int last = instruction.valueCount() - 1;
        if (instruction.operand(last).syntax() == Syntax.BRANCH) {
            long distance = instruction.size() + instruction.number(last) * Integer.BYTES;
            return image.isKnown(word) ? image.wordAt(word, distance) : CodeImage.NOWHERE;
        }
        if (instruction.form().instruction().mnemonic().equals("s_add_pc_i64")) {
            long distance = read(instruction, word, last, 0);
            boolean near = instruction.literalSize() == Integer.BYTES
                    || read(instruction, word, last, 1) == ScalarValue.of(CONSTANT, number(distance) >> 31);
            return isConstant(distance) && near
                    ? image.wordAt(word, (long) instruction.size() + number(distance))
                    : CodeImage.NOWHERE;
        }
        long address = state.address(register(instruction, last), CODE);
        return address == UNKNOWN ? CodeImage.NOWHERE : image.wordAt(0, number(address));
    }

    /** The number of a value's first SGPR; one that the state does not hold if it is anything else. */
    int register(Decoded instruction, int value) {
        boolean plain = instruction.kind(value) == OperandKind.SGPR.bit() && instruction.code(value) < sgprLimit;
        return plain ? instruction.code(value) : ScalarState.REGISTERS;
    }

    /** Half 0 or 1 of one of the instruction's values. */
    long read(Decoded instruction, int word, int value, int half) {
        int kind = instruction.kind(value);
        if (kind == OperandKind.LITERAL.bit()) {
            return literal(instruction, word, half);
        } else if (kind == OperandKind.NULL.bit()) {
            return CONSTANT;
        } else if (kind == OperandKind.INLINE.bit() && InlineConstants.isInteger(instruction.code(value))) {
            return ScalarValue.of(CONSTANT, (int) (instruction.number(value) >> half * Integer.SIZE));
        } else if (instruction.operand(value).syntax() == Syntax.HEX) {
            return image.isKnown(word) ? ScalarValue.of(CONSTANT, (short) instruction.code(value)) : UNKNOWN;
        }
        long held = state.get(register(instruction, value) + half);
        return held == ScalarValue.UNSET ? UNKNOWN : held;
    }

    private long literal(Decoded instruction, int word, int half) {
        int first = word + (instruction.size() - instruction.literalSize()) / Integer.BYTES;
        // Whether a short literal is extended with its sign depends on the operand and the generation.
        boolean ambiguous = half == 1 && instruction.literalSize() == Integer.BYTES && (int) instruction.literal() < 0;
        boolean known =
                image.isKnown(first) && (instruction.literalSize() == Integer.BYTES || image.isKnown(first + 1));
        return known && !ambiguous
                ? ScalarValue.of(CONSTANT, (int) (instruction.literal() >> half * Integer.SIZE))
                : UNKNOWN;
    }

    private void write(long footprint, long low, long high, long carry) {
        int written = Footprint.written(footprint);
        if (written > 0) {
            state.set(Footprint.firstWritten(footprint), low);
        }
        if (written > 1) {
            state.set(Footprint.firstWritten(footprint) + 1, high);
        }
        if (Footprint.writesScc(footprint)) {
            state.setCarry(carry);
        }
    }

    private static long lowSum(long left, long right, boolean subtracts) {
        if (isConstant(right)) {
            return ScalarValue.plus(left, subtracts ? -number(right) : number(right));
        }
        return isConstant(left) && !subtracts ? ScalarValue.plus(right, number(left)) : UNKNOWN;
    }

    private static long highSum(long left, long right, long carry, boolean subtracts) {
        boolean swapped = !subtracts && isConstant(left);
        long half = swapped ? right : left;
        long constant = swapped ? left : right;
        return isHighHalf(half) && isConstant(constant) && carry == carry(number(constant), subtracts) ? half : UNKNOWN;
    }

    private static long carryOf(long lowConstant, boolean subtracts) {
        return carry(number(lowConstant) >> 31, subtracts);
    }

    private static long carry(int highConstant, boolean subtracts) {
        return (long) highConstant << 2 | (subtracts ? 3 : 1);
    }
}
