package org.gfxas.check;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.barrier.Barriers;
import org.gfxas.flow.barrier.Pairing;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;

/** On every path, a wave signals, waits, joins and leaves in turn. */
record PairingRules(CodeFlow flow, Barriers barriers, CodeFindings findings) {
    void check(Reporter reporter) {
        DecodedCode code = flow.graph().code();
        Pairing.Result result = Pairing.find(flow, barriers);
        for (int branch = result.doubts().nextSetBit(0);
                branch >= 0;
                branch = result.doubts().nextSetBit(branch + 1)) {
            Text text = Text.of(
                    code.mnemonic(branch),
                    " chooses between barrier instructions by a test that is not known to agree with an earlier one, so their pairing is not followed past it");
            reporter.report(findings.at(Check.UNCHECKED, code, branch, text).withRule("barrier-choice"));
        }
        for (Pairing.Fault fault : result.faults()) {
            String text = BarrierRules.spell(code, fault.site()) + problem(fault, code);
            Message message = findings.at(Check.BARRIER, code, fault.site().instruction(), Text.of(text));
            int since = fault.phase().since();
            reporter.report(
                    since == DecodedCode.NONE
                            ? message
                            : message.withNote(findings.note(code, since, Text.of(cause(fault.phase())))));
        }
    }

    private static String problem(Pairing.Fault fault, DecodedCode code) {
        int id = fault.site().use().id();
        return switch (fault.phase().kind()) {
            case IDLE ->
                " never ends on a path where the wave has not signalled; put 's_barrier_signal -1' before it on every path";
            case SIGNALLED ->
                " counts the wave twice on a path where it has signalled already; put 's_barrier_wait -1' between the two on every path";
            case SIGNALLED_CLUSTER ->
                " counts the work-group twice on a path where the wave has signalled already; put 's_barrier_wait -3' between the two on every path";
            case UNJOINED ->
                code.operation(fault.site().instruction()) == Operation.LEAVE_BARRIER
                        ? " has nothing to leave on a path where the wave has joined no named barrier; put s_barrier_join before it"
                        : " has nothing to wait for on a path where the wave has joined no named barrier; put s_barrier_join before the wave's signal";
            case JOINED ->
                " waits for barrier " + fault.phase().id() + ", which the wave has joined last; put 's_barrier_join "
                        + id + "' before the wave's signal, or correct the id";
        };
    }

    private static String cause(Pairing.Phase phase) {
        return switch (phase.kind()) {
            case IDLE -> "this wait has used up the last signal";
            case SIGNALLED, SIGNALLED_CLUSTER -> "the earlier signal is here";
            case UNJOINED -> "the wave leaves its barrier here";
            case JOINED -> "the wave joins barrier " + phase.id() + " here";
        };
    }
}
