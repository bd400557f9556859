package org.gfxas.check;

import java.util.HashSet;
import java.util.Set;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.graph.FlowGraph;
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
        Set<FlowGraph> seen = new HashSet<>();
        for (KernelFlow flow : CodeFlow.of(object)) {
            FlowGraph graph = flow.graph();
            if (graph != null && !hasSource && seen.add(graph)) {
                new IgnoredBitsRules(graph.code()).check(reporter);
            }
            CodeFindings findings = new CodeFindings(flow.kernel(), positions);
            new MissingArgumentRules(flow, findings).check(reporter);
            new KernargLoadRules(flow, findings, object.version()).check(reporter);
            new KernargPointerRules(flow, findings, object.version()).check(reporter);
            new RegisterRules(flow, findings, object.version()).check(reporter);
        }
    }
}
