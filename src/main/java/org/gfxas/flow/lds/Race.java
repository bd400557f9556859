package org.gfxas.flow.lds;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Formula.Output;
import org.jspecify.annotations.Nullable;

/**
 * Two accesses to the same bytes whose order nothing makes sure.
 *
 * @param later null for whatever code that is not seen may do
 * @param place the instruction before which the cure goes
 * @param counter that of the earlier access, if a wait is the cure
 * @param barrier the instructions that would part the two, if a barrier is the cure
 */
record Race(
        Kind kind,
        LdsAccess earlier,
        @Nullable LdsAccess later,
        Overlap overlap,
        int place,
        @Nullable Counter counter,
        String barrier)
        implements TimingFault.Cause {
    enum Kind {
        /** Two waves, and the earlier access is in flight at the barrier between. */
        NO_WAIT_AT_BARRIER,
        /** One wave, in two queues. */
        NO_WAIT,
        NO_BARRIER,
        /** Two waves write different values in one instruction. */
        SAME_PLACE
    }

    @Override
    public Check check() {
        return Check.LDS_RACE;
    }

    @Override
    public String rule() {
        return "";
    }

    @Override
    public int origin() {
        return kind == Kind.SAME_PLACE ? DecodedCode.NONE : earlier.instruction();
    }

    @Override
    public int sequel() {
        return later != null && later.instruction() != place ? later.instruction() : DecodedCode.NONE;
    }

    @Override
    public Text problem(DecodedCode code) {
        String first = code.mnemonic(earlier.instruction());
        String unfinished = " may not have " + (earlier.footprint().onlyReads() ? "read" : "written") + " yet";
        if (later == null) {
            return Text.of(
                    "the code after " + code.mnemonic(place) + " may use bytes of LDS that " + first + unfinished);
        }
        String second = code.mnemonic(later.instruction());
        String use = " " + verb(later) + " " + bytes();
        return Text.of(
                switch (kind) {
                    case NO_WAIT_AT_BARRIER ->
                        "after this " + code.mnemonic(place) + ", " + second + wave(overlap.laterWave()) + use
                                + ", which " + first + wave(overlap.earlierWave()) + unfinished;
                    case NO_WAIT ->
                        second + wave(overlap.laterWave()) + use + ", which that wave's " + first + unfinished;
                    case NO_BARRIER ->
                        second + wave(overlap.laterWave()) + use + ", which " + first + wave(overlap.earlierWave())
                                + " " + verb(earlier) + ", with no barrier between; " + barrier;
                    case SAME_PLACE ->
                        second + " writes different values to " + bytes() + " in wave " + overlap.earlierWave()
                                + " and in wave " + overlap.laterWave()
                                + "; give each wave its own bytes, or let only one write";
                });
    }

    @Override
    public Text beginning(DecodedCode code) {
        return Text.of(code.mnemonic(earlier.instruction()), " ", verb(earlier), " them here");
    }

    @Override
    public Text ending(DecodedCode code) {
        return later == null ? Text.of() : Text.of(code.mnemonic(later.instruction()), " ", verb(later), " them here");
    }

    private String wave(int number) {
        return overlap.isKnown() ? " in wave " + number : "";
    }

    private String bytes() {
        if (!overlap.isKnown()) {
            return "bytes of LDS that are not known";
        }
        long last = overlap.end() - 1;
        return (last == overlap.start() ? "byte " : "bytes " + overlap.start() + " to ") + last + " of LDS";
    }

    private static String verb(LdsAccess access) {
        Output use = access.footprint().use;
        return use == Output.READS ? "reads" : use == Output.WRITES ? "writes" : "updates";
    }
}
