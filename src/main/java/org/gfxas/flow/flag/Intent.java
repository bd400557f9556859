package org.gfxas.flow.flag;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Judges whether an instruction was meant to read a flag that has been replaced. Most sums and bit operations write a flag
 * that nobody wants, and correct code reads such flags too, so each rule needs a sign of intent. Neighbouring registers
 * alone are none, since a compiler's allocation gives them by chance:
 *
 * <pre>
 * s_add_i32  s24, s24, s25     // a sum of its own
 * s_add_u32  s13, s13, s26
 * s_addc_u32 s25, 0, s25       // the high half of s13, and not of s24
 * </pre>
 */
final class Intent {
    enum Verdict {
        MEANT,
        /** Meant if the results of the producer and the reader become one address. */
        MEANT_IF_ADDRESS,
        /** Not by this reader, but perhaps by a later one. */
        OPEN,
        /** The code wants the new flag. */
        SUPERSEDED
    }

    private final DecodedCode code;
    private final FlagOperands operands;

    /** The SGPRs that are read other than to step them in place. Few routines need them. */
    private @Nullable ScalarSet consulted;

    Intent(FlagOperands operands) {
        this.operands = operands;
        code = operands.code();
    }

    Verdict of(Flag flag, int reader) {
        if (code.is(flag.producer(), Trait.COMPARES)) {
            return ofComparison(flag, reader);
        }
        return operands.takesCarry(reader, flag.register()) ? ofCarry(flag, reader) : ofBorrow(flag, reader);
    }

    private Verdict ofComparison(Flag flag, int reader) {
        int writer = flag.writer();
        if (code.is(writer, Trait.COMPARES)) {
            // Generators leave dead comparisons. But two in a row, and then a select and a branch, are one for each.
            return flag.wasRead()
                    ? verdict(code.is(flag.firstReader(), Trait.SELECTS)
                            && code.operation(reader).endsBlock())
                    : Verdict.OPEN;
        } else if (operands.testsLanes(writer)) {
            return Verdict.SUPERSEDED;
        } else if (operands.addsToM0(writer)) {
            // A loop over indexed registers may count in m0, and branch on that.
            return verdict(
                    !flag.wasRead() || code.is(reader, Trait.SELECTS) || code.is(flag.firstReader(), Trait.SELECTS));
        } else if (operands.takesCarry(reader, flag.register())
                && code.is(writer, Trait.SUMS)
                && (operands.resultsArePair(writer, reader) || operands.sourcesArePair(writer, reader))) {
            return Verdict.OPEN;
        } else if (!flag.wasRead()) {
            return Verdict.MEANT;
        }
        return verdict(selectOneValue(flag.firstReader(), reader)
                && operands.sourcesArePair(flag.firstReader(), reader)
                && !operands.shareRegister(writer, reader, flag.register()));
    }

    private Verdict ofCarry(Flag flag, int reader) {
        int low = flag.producer();
        int writer = flag.writer();
        if (!operands.resultsArePair(low, reader)) {
            return Verdict.OPEN;
        } else if (operands.addsToM0(writer)) {
            return Verdict.MEANT;
        } else if (!operands.carries(low) || operands.takesCarry(low) || operands.comparesOperandsOf(writer, low)) {
            return Verdict.SUPERSEDED;
        }
        boolean fitsWriterBetter = operands.carries(writer)
                && operands.sourcesArePair(writer, reader)
                && !operands.sourcesArePair(low, reader);
        // s_lshr_b32 s5, s9, 8; s_and_b32 s7, s9, 255; s_addc_u32 s5, s5, 0 rounds up, whatever s4 is.
        boolean roundsUp = !operands.carries(writer) && writer != flag.replacer();
        boolean aligned = flag.register() != Access.SCC || operands.result(low) % 2 == 0;
        return code.is(low, Trait.STARTS_CARRY) && aligned && !fitsWriterBetter && !roundsUp
                ? Verdict.MEANT
                : Verdict.MEANT_IF_ADDRESS;
    }

    /** A loop may count down and branch on the borrow. It may also count up and branch on the carry. */
    private Verdict ofBorrow(Flag flag, int reader) {
        int writer = flag.writer();
        if (code.is(writer, Trait.COMPARES) || !operands.countsDown(flag.producer())) {
            return Verdict.OPEN;
        } else if (operands.addsToM0(writer)) {
            return Verdict.MEANT;
        }
        if (!code.operation(reader).endsBlock()) {
            return Verdict.OPEN;
        }
        return verdict(code.operation(writer) == Operation.ADD_HIGH
                || !consulted().contains(operands.result(flag.producer())));
    }

    private boolean selectOneValue(int low, int high) {
        return code.is(low, Trait.SELECTS) && code.is(high, Trait.SELECTS) && operands.resultsArePair(low, high);
    }

    private ScalarSet consulted() {
        if (consulted == null) {
            consulted = ScalarSet.NONE;
            for (int instruction = 0; instruction < code.count(); instruction++) {
                ScalarSet read = ScalarSet.NONE.withReadsOf(code, instruction);
                consulted = consulted.with(
                        operands.countsDown(instruction)
                                ? read.without(ScalarSet.of(operands.result(instruction)))
                                : read);
            }
        }
        return consulted;
    }

    private static Verdict verdict(boolean meant) {
        return meant ? Verdict.MEANT : Verdict.SUPERSEDED;
    }
}
