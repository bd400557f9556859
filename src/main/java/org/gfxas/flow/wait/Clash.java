package org.gfxas.flow.wait;

import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.Shortfall;
import org.gfxas.isa.Counter;
import org.gfxas.isa.decode.RegisterNames;
import org.jspecify.annotations.Nullable;

/**
 * An instruction that uses a register on which an unfinished operation has a claim.
 *
 * @param needed the value to which the claim's counter must fall
 * @param waited a wait between the two that is too weak
 * @param cure the weakest waits that suffice for the whole instruction
 */
record Clash(
        Kind kind,
        int instruction,
        Claim claim,
        int register,
        int needed,
        Scoreboard.@Nullable WeakWait waited,
        Map<Counter, Integer> cure) {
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
        Text name = Text.register(RegisterNames.of(register, code.set()));
        String counter = claim.counter().text();
        String owner = code.mnemonic(claim.instruction());
        String distance = waited == null
                ? "no wait brings " + counter + " down to " + needed
                : "the last wait is for " + counter + "(" + waited.allowed() + "), where " + waited.needed()
                        + " is needed" + (claim.queue() == Queue.UNORDERED ? " since these finish in any order" : "");
        Text problem = Text.of(
                code.mnemonic(instruction) + kind.use, name, ", which " + owner + kind.danger + ": " + distance);
        return new Shortfall(
                Check.MISSING_WAIT,
                "",
                instruction,
                problem,
                claim.instruction(),
                Text.of(owner + " starts to " + (claim.isResult() ? "write " : "read "), name, " here"),
                new Remedy(cure, List.of(), 0));
    }
}
