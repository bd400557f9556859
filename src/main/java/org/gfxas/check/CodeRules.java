package org.gfxas.check;

import org.gfxas.check.flow.CodeFlow;
import org.gfxas.check.flow.KernelFlow;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.InstructionPositions;

/** Follows the code once, for all the rules that concern it. */
final class CodeRules implements Rules {
    private final InstructionPositions positions;

    CodeRules(InstructionPositions positions) {
        this.positions = positions;
    }

    @Override
    public void check(CodeObject object, Reporter reporter) {
        boolean hasSource = !positions.equals(InstructionPositions.NONE);
        for (KernelFlow flow : CodeFlow.of(object, hasSource ? null : new IgnoredBitsRule(reporter))) {
            CodeFindings findings = new CodeFindings(flow.kernel(), positions);
            new MissingArgumentRules(flow, findings).check(reporter);
            new KernargLoadRules(flow, findings, object.version()).check(reporter);
            new KernargPointerRules(flow, findings, object.version()).check(reporter);
            new RegisterRules(flow, findings, object.version()).check(reporter);
        }
    }
}
