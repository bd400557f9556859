package org.gfxas.check;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.graph.FlowGraph;

/** The bounds that keep the checks' time linear. Each is a rule of {@code incomplete}. In a text, {@code %s} is the routine. */
enum WorkBound {
    SHARED_CODE("shared-code", "so many kernels share large functions that no check has followed %s into them"),
    JUMP_TARGETS(
            "jump-targets",
            "the jumps of %s have so many targets, or depend on each other so deeply, that the checks have not followed them all"),
    CALLS(
            "calls",
            "%s makes so many calls that missing-wait, hazard and unset-register have not followed each back to its caller"),
    MISSING_WAIT(
            "missing-wait",
            "%s keeps so many operations in flight over so many branches that missing-wait has followed only the latest"),
    UNSET_REGISTER(
            "unset-register", "%s copies so many unset registers that unset-register has taken the rest for saves");

    private final String rule;
    private final String text;

    WorkBound(String rule, String text) {
        this.rule = rule;
        this.text = text;
    }

    /** The finding stands at the routine's first instruction. */
    Message metIn(FlowGraph graph, CodeFindings findings) {
        int entry = graph.entries().get(0).first();
        String routine = findings.describeOwner(graph.code(), entry);
        return findings.at(Check.INCOMPLETE, graph.code(), entry, Text.of(text.replace("%s", routine)))
                .withRule(rule);
    }
}
