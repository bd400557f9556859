package org.gfxas.check;

import java.util.HashSet;
import java.util.Set;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Origins;

/** Follows the code once, for all the rules that concern it. */
final class CodeRules implements Rules {

    @Override
    public void check(CodeObject object, Reporter reporter) {
        Origins origins = object.origins();
        SpoiltCode spoilt = new SpoiltCode(origins);
        Set<FlowGraph> seen = new HashSet<>();
        for (KernelFlow whole : CodeFlow.of(object)) {
            if (whole.kernel().spoilt()) {
                continue;
            }
            KernelFlow flow = spoilt.isReachedBy(whole) ? whole.withoutCode() : whole;
            FlowGraph graph = flow.graph();
            if (graph != null && !origins.hasSource() && seen.add(graph)) {
                new IgnoredBitsRules(graph.code()).check(reporter);
            }
            CodeFindings findings = new CodeFindings(flow.kernel(), origins);
            new MissingArgumentRules(flow, findings).check(reporter);
            new KernargLoadRules(flow, findings, object.version()).check(reporter);
            new KernargPointerRules(flow, findings, object.version()).check(reporter);
            new RegisterRules(flow, findings, object.version()).check(reporter);
        }
    }
}
