package org.gfxas.flow.lane;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operator;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Brings {@code exec} back after an "else" or a loop whose test is not known. Bit by bit that cannot be seen:
 *
 * <pre>
 * s_and_saveexec_b64 s[2:3], vcc          some lanes stay on
 * s_xor_b64 s[2:3], exec, s[2:3]          the others
 * s_andn2_saveexec_b64 s[2:3], s[2:3]     now those are on, and the first wait
 * s_or_b64 exec, exec, s[2:3]             two masks that are not known make one that is
 * </pre>
 *
 * So a mask of lanes that wait remembers the {@linkplain LaneValue#whole whole} from which they were split. This trusts that
 * whatever lies between leaves {@code exec} as it found it, as the code of a compiler does.
 */
final class Reconvergence {
    private final DecodedCode code;
    private final LaneMachine machine;
    private final int words;

    Reconvergence(DecodedCode code, LaneMachine machine) {
        this.code = code;
        this.machine = machine;
        words = machine.waves.size() / Integer.SIZE;
    }

    /** Has the machine run an instruction. */
    void run(int instruction) {
        boolean unites = isOnMasks(instruction) && unites(instruction);
        if (!unites && !(isOnMasks(instruction) && code.is(instruction, Trait.FLIPS_LANES))) {
            machine.run(instruction);
            return;
        }
        int result = Access.first(code.operand(instruction, 0));
        int first = registerOf(instruction, 1);
        int second = code.reads(instruction, Implicit.EXEC) ? Access.EXEC : registerOf(instruction, 2);
        int mask = first == Access.EXEC || (second == result && second != Access.EXEC) ? second : first;
        boolean readsExec = first == Access.EXEC || second == Access.EXEC;
        boolean writesExec = result == Access.EXEC || code.writes(instruction, Implicit.EXEC);
        boolean splits = !unites && readsExec && (writesExec || code.is(instruction, Trait.SYMMETRIC));
        @Nullable LaneValue[] wholes = new LaneValue[words];
        for (int word = 0; word < words && mask >= 0 && (unites || splits); word++) {
            wholes[word] = wholeOf(machine.get(mask + word), machine.get(Access.EXEC + word), splits);
        }
        machine.run(instruction);
        for (int word = 0; word < words; word++) {
            LaneValue whole = wholes[word];
            int waiting = (result == Access.EXEC ? mask : result) + word;
            if (whole != null && unites && writesExec && readsExec) {
                machine.store(Access.EXEC + word, whole);
            } else if (whole != null
                    && !(unites && writesExec)
                    && !machine.get(waiting).isKnown()) {
                machine.set(waiting, machine.get(waiting).within(whole));
            }
        }
    }

    private @Nullable LaneValue wholeOf(LaneValue mask, LaneValue exec, boolean splits) {
        if (mask.whole != null || !splits) {
            return mask.whole;
        }
        LaneValue both = machine.arithmetic.word(machine.arithmetic.apply(Operator.OR, mask, exec, exec), 0);
        return machine.arithmetic.withNumbers(both, exec.numbers);
    }

    private boolean isOnMasks(int instruction) {
        return code.unit(instruction) == Unit.SCALAR_ALU
                && code.operandCount(instruction) > 1
                && Access.writes(code.operand(instruction, 0))
                && Access.count(code.operand(instruction, 0)) == words;
    }

    private boolean unites(int instruction) {
        Formula formula = Formula.of(code.mnemonic(instruction));
        Output output = formula.has(Output.NEW_EXEC) ? Output.NEW_EXEC : Output.D;
        return formula.has(output)
                && formula.steps().get(formula.step(output, 0)).operator() == Operator.OR;
    }

    /** -1 for a constant, or where there is no such operand. */
    private int registerOf(int instruction, int operand) {
        int access = operand < code.operandCount(instruction) ? code.operand(instruction, operand) : 0;
        return Access.isUsed(access) && Access.first(access) + words <= Access.SCALARS ? Access.first(access) : -1;
    }
}
