package org.gfxas.flow.barrier;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.TimingFault;

/**
 * A barrier that hands a store to a load of another wave, and lacks a wait before it or an invalidate after it.
 *
 * @param origin the store; {@link DecodedCode#NONE} if it lies in code that is not seen, or on another wave's path
 * @param isCuredAfter whether the invalidate is lacking
 */
record HandOver(int barrier, int origin, boolean isCuredAfter) implements TimingFault.Cause {
    @Override
    public Check check() {
        return Check.MISSING_WAIT;
    }

    @Override
    public String rule() {
        return "";
    }

    @Override
    public Text problem(DecodedCode code) {
        String store = origin == DecodedCode.NONE ? "a store" : code.mnemonic(origin);
        return isCuredAfter
                ? Text.of(
                        "a load after ",
                        code.mnemonic(barrier),
                        " may find a stale line in its cache, where ",
                        store,
                        " of another wave has written")
                : Text.of(
                        store,
                        " may not have finished at ",
                        code.mnemonic(barrier),
                        ", after which another wave may load what it writes");
    }

    @Override
    public Text beginning(DecodedCode code) {
        return Text.of(code.mnemonic(origin), " starts to write global memory here");
    }
}
