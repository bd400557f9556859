package org.gfxas.flow.wait;

import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.Shortfall;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Waits;
import org.gfxas.isa.decode.RegisterNames;

/**
 * An instruction that uses a register on which an unfinished operation has a claim.
 *
 * @param waited the value of a wait between the two that is too weak, or {@link Waits#NO_WAIT}
 * @param cure the weakest waits that suffice for the whole instruction
 */
record Clash(Kind kind, int instruction, Claim claim, int register, int waited, Map<Counter, Integer> cure) {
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

    Shortfall describe(DecodedCode code) {
        String name = RegisterNames.of(register, code.set());
        String counter = claim.counter().text();
        String owner = code.mnemonic(claim.instruction());
        String problem = code.mnemonic(instruction) + kind.use + name + ", which " + owner + kind.danger + ": "
                + counter + " must fall to " + cure.get(claim.counter()) + ", and "
                + (waited == Waits.NO_WAIT ? "no wait ensures that" : "the last wait allows " + waited)
                + (claim.queue() == Queue.UNORDERED && waited != Waits.NO_WAIT
                        ? ", but these finish in any order"
                        : "");
        return new Shortfall(
                Check.MISSING_WAIT,
                instruction,
                problem,
                claim.instruction(),
                owner + " starts to " + (claim.isResult() ? "write " : "read ") + name + " here",
                new Remedy(cure, List.of(), 0));
    }
}
