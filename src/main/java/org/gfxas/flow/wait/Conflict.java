package org.gfxas.flow.wait;

import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Queue;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.isa.Counter;
import org.gfxas.isa.decode.RegisterNames;

/**
 * An instruction that uses a register on which an unfinished operation has a claim.
 *
 * @param cure the weakest waits that suffice for the whole instruction
 */
record Conflict(Kind kind, int instruction, PendingAccess claim, int register, Map<Counter, Integer> cure)
        implements TimingFault.Cause {
    /** From the gravest down. */
    enum Kind {
        EARLY_READ(" reads ", " may not have written yet"),
        LATE_RESULT(" writes ", " may overwrite when its result arrives"),
        LOST_SOURCE(" overwrites ", " may not have read yet");

        private final String use;
        private final String danger;

        Kind(String use, String danger) {
            this.use = use;
            this.danger = danger;
        }
    }

    @Override
    public Check check() {
        return Check.MISSING_WAIT;
    }

    @Override
    public String rule() {
        return "";
    }

    @Override
    public int origin() {
        return claim.instruction();
    }

    @Override
    public Counter counter() {
        return claim.counter();
    }

    @Override
    public boolean isUnordered() {
        return claim.queue() == Queue.UNORDERED;
    }

    @Override
    public Text problem(DecodedCode code) {
        return Text.of(
                code.mnemonic(instruction), kind.use, name(code), ", which ", code.mnemonic(origin()), kind.danger);
    }

    @Override
    public Text beginning(DecodedCode code) {
        return Text.of(
                code.mnemonic(origin()), " starts to ", claim.isResult() ? "write " : "read ", name(code), " here");
    }

    private Text name(DecodedCode code) {
        return Text.register(RegisterNames.of(register, code.set()));
    }
}
