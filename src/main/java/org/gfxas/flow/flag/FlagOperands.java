package org.gfxas.flow.flag;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/** What the operands of comparisons, sums and their readers tell about them. */
record FlagOperands(DecodedCode code) {
    /** A vector sum's operands are its result, its carry, two sources, and then the carry that it takes. */
    static final int CARRY_OUT = 1;

    static final int CARRY_IN = 4;

    /** Whether it is a sum that adds a flag. */
    boolean takesCarry(int instruction) {
        return code.is(instruction, Trait.SUMS)
                && (code.reads(instruction, Implicit.SCC)
                        || (code.operandCount(instruction) > CARRY_IN
                                && Access.count(code.operand(instruction, 0)) == 1));
    }

    /** For such a sum, the register of that flag. */
    int carryTaken(int sum) {
        return code.reads(sum, Implicit.SCC) ? Access.SCC : Access.first(code.operand(sum, CARRY_IN));
    }

    boolean takesCarry(int instruction, int register) {
        return takesCarry(instruction) && carryTaken(instruction) == register;
    }

    /** Whether an operand that it writes is what it is for, and no flag that comes with that, as the mask of {@code v_cmpx} does. */
    boolean isResult(int instruction, int operand) {
        return operand == 0
                && !(code.writes(instruction, Implicit.EXEC)
                        && code.unit(instruction).isVectorAlu());
    }

    /** Whether its flag tells of a signed overflow, as that of {@code s_add_i32} does. */
    boolean overflows(int instruction) {
        return code.operation(instruction) == Operation.ADD || code.operation(instruction) == Operation.SUBTRACT;
    }

    boolean carries(int instruction) {
        return code.is(instruction, Trait.SUMS) && !overflows(instruction);
    }

    /** Whether it subtracts from an SGPR in place, and leaves the borrow. */
    boolean countsDown(int instruction) {
        return code.operation(instruction) == Operation.SUBTRACT_LOW
                && Access.first(code.operand(instruction, 1)) == result(instruction);
    }

    boolean addsToM0(int instruction) {
        return (code.operation(instruction) == Operation.ADD || code.operation(instruction) == Operation.ADD_LOW)
                && OperandKind.M0.isIn(Access.kind(code.operand(instruction, 0)));
    }

    /** Whether it asks if a mask has an active lane, as {@code s_and_b64 s[0:1], s[0:1], exec} does. */
    boolean testsLanes(int instruction) {
        return names(instruction, Access.EXEC, Use.READ) && !names(instruction, Access.EXEC, Use.WRITE);
    }

    /** The register of its first operand. */
    int result(int instruction) {
        return Access.first(code.operand(instruction, 0));
    }

    /** Whether one instruction's result lies in the register after the other's. */
    boolean resultsArePair(int low, int high) {
        return result(low) + 1 == result(high);
    }

    /** The same for one of their sources. */
    boolean sourcesArePair(int low, int high) {
        for (int i = 0; i < code.operandCount(low); i++) {
            int source = code.operand(low, i);
            if (Access.reads(source) && Access.count(source) == 1 && names(high, Access.first(source) + 1, Use.READ)) {
                return true;
            }
        }
        return false;
    }

    /** Whether they name one register, other than the flag. */
    boolean shareRegister(int one, int other, int flag) {
        for (int i = 0; i < code.operandCount(one); i++) {
            int access = code.operand(one, i);
            if (Access.isUsed(access) && Access.first(access) != flag && names(other, Access.first(access), 0)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it compares operands of a sum, which is a way to find the carry again. */
    boolean comparesOperandsOf(int instruction, int sum) {
        int last = code.operandCount(instruction) - 1;
        return code.is(instruction, Trait.COMPARES)
                && names(sum, Access.first(code.operand(instruction, last - 1)), 0)
                && names(sum, Access.first(code.operand(instruction, last)), 0);
    }

    /** Whether an operand starts at this register, or is this constant, and has at least this use. */
    private boolean names(int instruction, int register, int use) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.first(access) == register && (Access.use(access) & use) == use) {
                return true;
            }
        }
        return false;
    }
}
