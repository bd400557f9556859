package org.gfxas.flow.scalar;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Notes what an instruction's flags mean, and how its result follows from its source, so that a later branch can tell of
 * those. It is the part of a {@link ScalarMachine} that only the tests on a path need.
 */
record TestRecorder(DecodedCode code, ScalarRegisters registers, int waveSize) {
    /** Whether an instruction's results depend on nothing but its operands, which are constants, SGPRs, {@code vcc} or {@code exec}. */
    static boolean isPure(DecodedCode code, int instruction) {
        boolean pure = code.unit(instruction) == Unit.SCALAR_ALU
                && code.counters(instruction) == 0
                && code.operation(instruction) != Operation.ALLOCATE_VGPRS
                && !code.writesAnyScalar(instruction)
                && Effects.reads(code.effects(instruction)) == 0
                && code.end(instruction) - code.word(instruction) <= 2
                && code.image().isKnown(code.end(instruction) - 1);
        for (int i = 0; pure && i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            pure = !Access.isUsed(access)
                    || Access.first(access) + Access.count(access) <= Access.VCC + 2
                    || Access.first(access) == Access.EXEC;
        }
        return pure;
    }

    /** For an instruction that has just run. Takes the values that its last two operands had, and what it has written. */
    void record(int instruction, @Nullable ScalarValue left, @Nullable ScalarValue right, ScalarSet written) {
        Operation operation = code.operation(instruction);
        Fact approach = approach(instruction, right);
        registers.forgetFacts(written);
        if (approach != null) {
            registers.add(approach);
        }
        if (Orders.of(operation) != 0) {
            recordComparison(instruction, left, right);
            return;
        } else if (code.writes(instruction, Implicit.SCC) && isPure(code, instruction)) {
            recordOpaqueTest(instruction, written);
        }
        int operands = code.operandCount(instruction);
        int result = operands == 0 ? -1 : plainRegister(code.operand(instruction, 0));
        if (result < 0) {
            return;
        } else if (operation == Operation.MASK || operation == Operation.SHIFT_RIGHT) {
            registers.define(Access.SCC, new Fact.Bound(result, Orders.DIFFERENT, 0, true));
        }
        boolean commutes = operation == Operation.MASK || operation == Operation.ADD || operation == Operation.ADD_LOW;
        if (operation == Operation.MOVE) {
            derive(result, code.operand(instruction, 1), Operation.ADD, 0);
        } else if (right != null && isConstant(right)) {
            recordArithmetic(result, code.operand(instruction, operands - 2), operation, right.number());
        } else if (left != null && isConstant(left) && commutes) {
            recordArithmetic(result, code.operand(instruction, operands - 1), operation, left.number());
        }
    }

    /** For an instruction that adds a positive constant to a register in place. */
    private @Nullable Fact approach(int instruction, @Nullable ScalarValue step) {
        Operation operation = code.operation(instruction);
        boolean adds = operation == Operation.ADD || operation == Operation.ADD_LOW;
        if (!adds || step == null || !isConstant(step) || step.number() <= 0) {
            return null;
        }
        int counter = plainRegister(code.operand(instruction, 0));
        int source = plainRegister(code.operand(instruction, code.operandCount(instruction) - 2));
        return counter >= 0 && counter == source ? registers.approach(counter, step.number()) : null;
    }

    private void recordArithmetic(int result, int source, Operation operation, int constant) {
        switch (operation) {
            case MASK, SHIFT_RIGHT -> derive(result, source, operation, constant);
            case ADD, ADD_LOW -> derive(result, source, Operation.ADD, constant);
            case SUBTRACT, SUBTRACT_LOW -> derive(result, source, Operation.ADD, -constant);
            default -> {}
        }
        if (operation == Operation.SUBTRACT_LOW) {
            // Loops count down until this borrows, which leaves the result among the highest numbers.
            registers.define(Access.SCC, new Fact.Bound(result, Orders.GREATER, ~constant, true));
        }
    }

    private void derive(int result, int access, Operation operation, int constant) {
        int source = plainRegister(access);
        if (source >= 0 && source != result && !isConstant(registers.get(source))) {
            registers.add(new Fact.Derivation(
                    result, source, operation, constant, ScalarSet.of(result).with(ScalarSet.of(source))));
        }
    }

    private void recordComparison(int instruction, @Nullable ScalarValue leftValue, @Nullable ScalarValue rightValue) {
        int orders = Orders.of(code.operation(instruction));
        boolean unsigned = code.is(instruction, Trait.UNSIGNED);
        int left = plainRegister(code.operand(instruction, 0));
        int right = plainRegister(code.operand(instruction, 1));
        if (left >= 0 && rightValue != null && isConstant(rightValue)) {
            registers.define(Access.SCC, new Fact.Bound(left, orders, rightValue.number(), unsigned));
        } else if (right >= 0 && leftValue != null && isConstant(leftValue)) {
            registers.define(Access.SCC, new Fact.Bound(right, Orders.mirrored(orders), leftValue.number(), unsigned));
        }
        if (left >= 0 && right >= 0) {
            ScalarSet inputs = ScalarSet.of(left).with(ScalarSet.of(right));
            registers.define(Access.SCC, new Fact.Comparison(left, orders, right, unsigned, inputs));
        }
    }

    private void recordOpaqueTest(int instruction, ScalarSet written) {
        ScalarSet inputs = ScalarSet.NONE.withReadsOf(code, instruction);
        if (inputs.isEmpty() || inputs.overlaps(written)) {
            return;
        }
        int[] words = code.image().words();
        int word = code.word(instruction);
        long spelling = Integer.toUnsignedLong(words[word])
                | (code.end(instruction) > word + 1 ? (long) words[word + 1] << Integer.SIZE : 0);
        registers.define(Access.SCC, new Fact.Flag(Access.SCC, spelling, true, inputs));
        int result = code.operand(instruction, 0);
        // Half of a mask does not decide a branch.
        boolean isMask = Access.writes(result) && Access.count(result) == waveSize / Integer.SIZE;
        if (isMask && (Access.first(result) == Access.VCC || Access.first(result) == Access.EXEC)) {
            registers.define(Access.first(result), new Fact.Flag(Access.first(result), spelling, true, inputs));
        }
    }

    private static boolean isConstant(@Nullable ScalarValue value) {
        return value != null && value.kind() == ScalarValue.Kind.CONSTANT;
    }

    /** One SGPR; else -1. */
    private static int plainRegister(int access) {
        return OperandKind.SGPR.isIn(Access.kind(access))
                        && Access.count(access) == 1
                        && Access.first(access) < Access.VCC
                ? Access.first(access)
                : -1;
    }
}
