package org.gfxas.check;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Origins;

/** Follows the code once, for all the rules that concern it. */
final class CodeRules {
    private CodeRules() {}

    /** Returns whether a kernel may run code that is not in the file. */
    static boolean check(CodeObject object, FileFlow.Extent extent, boolean mayUseHelper, Reporter reporter) {
        boolean leavesFile = false;
        Origins origins = object.origins();
        SpoiltCode spoilt = new SpoiltCode(origins);
        CodeFindings findings = new CodeFindings(object);
        FileFlow file = new FileFlow(object, extent);
        List<TimingRules> timing = new ArrayList<>();
        for (CodeFlow flow : file.graphs()) {
            timing.add(TimingRules.start(findings, flow, spoilt, mayUseHelper, reporter));
        }
        for (KernelFlow whole : file.kernels()) {
            if (whole.kernel().spoilt()) {
                continue;
            }
            KernelFlow flow = spoilt.isReachedBy(whole) ? whole.withoutCode() : whole;

            new MissingArgumentRules(flow, findings).check(reporter);
            new KernargLoadRules(flow, findings, object.version()).check(reporter);
            new KernargPointerRules(flow, findings, object.version()).check(reporter);
            new RegisterRules(flow, findings, object.target(), object.version()).check(reporter);
            new UnsetRegisterRules(flow, findings, object.version()).check(reporter);
            new KernelEndRules(flow, findings).check(reporter);
            new ScratchRules(flow, findings).check(reporter);
            leavesFile |= !whole.isKnownWhole();
        }
        LineRemedies remedies = new LineRemedies(findings, reporter);
        for (TimingRules rules : timing) {
            new IgnoredBitsRules(rules.code(), findings).check(reporter);
            rules.check(remedies);
        }
        remedies.report();
        return leavesFile;
    }
}
