package org.gfxas.check;

import java.util.Map;
import java.util.TreeMap;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Kernel;

/** Says what the other rules have left out: {@code incomplete} for a bound on work, {@code unchecked} for what nobody can know. */
record CoverageRules(CodeFlow flow, CodeFindings findings) {
    /** Compilers pass the return address in this pair. */
    private static final int RETURN_ADDRESS = 30;

    private enum Reason {
        UNKNOWN_JUMP("unknown-jump", " goes to an address that is not known, so no check follows the path from here"),
        UNKNOWN_CALL(
                "unknown-call",
                " calls an address that is not known, so no check sees what that function meets or leaves"),
        RECURSION("recursion", " is recursive, so no check sees what the function leaves unfinished when it returns"),
        UNKNOWN_INSTRUCTION(
                "unknown-instruction", " is no instruction of this processor, so no check follows the path from here"),
        INDEXED_OPERAND(
                "indexed-operand",
                " has an operand that an index or an unknown bank displaces, which no check follows");

        private final String rule;
        private final String text;

        Reason(String rule, String text) {
            this.rule = rule;
            this.text = text;
        }
    }

    void check(Reporter reporter) {
        FlowGraph graph = flow.graph();
        if (flow.isConfined()) {
            reporter.report(WorkBound.SHARED_CODE.metIn(graph, findings));
        } else if (!flow.jumpsAreSettled()) {
            reporter.report(WorkBound.JUMP_TARGETS.metIn(graph, findings));
        }
        if (graph.hasCallsPastTheBound()) {
            reporter.report(WorkBound.CALLS.metIn(graph, findings));
        }
        if (reporter.wants(Check.UNCHECKED)) {
            unchecked(graph).values().forEach(reporter::report);
        }
    }

    /** By word. */
    private Map<Integer, Message> unchecked(FlowGraph graph) {
        DecodedCode code = graph.code();
        Map<Integer, Message> found = new TreeMap<>();
        for (Block block : graph.distinctBlocks()) {
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                if (isDisplaced(code, instruction)) {
                    add(found, instruction, Reason.INDEXED_OPERAND);
                }
            }
        }
        for (Block block : graph.blocks()) {
            int last = block.last();
            if (graph.isRecursive(last)) {
                add(found, last, Reason.RECURSION);
            } else if (block.hasUnknownEdge() && !flow.isConfined() && !isHarmless(block)) {
                add(
                        found,
                        last,
                        code.form(last) == null
                                ? Reason.UNKNOWN_INSTRUCTION
                                : code.operation(last) == Operation.CALL ? Reason.UNKNOWN_CALL : Reason.UNKNOWN_JUMP);
            }
        }
        return found;
    }

    /** A function's return leaves nothing out, and neither does a branch to its very end, which compilers write for a path that never runs. */
    private boolean isHarmless(Block block) {
        DecodedCode code = flow.graph().code();
        int jump = block.last();
        Kernel kernel = flow.routines().get(0).kernel();
        if (code.hasLabel(jump)) {
            return code.operation(jump).hasTarget()
                    && code.operation(jump) != Operation.CALL
                    && code.image().isKnown(code.word(jump));
        }
        return code.operation(jump) == Operation.JUMP
                && !flow.graph().hasComputedLink(jump)
                && (flow.graph().isSharedReturn(jump)
                        || (kernel == null && Access.first(code.operand(jump, 0)) == RETURN_ADDRESS));
    }

    private static boolean isDisplaced(DecodedCode code, int instruction) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            if (Access.isUsed(code.operand(instruction, i)) && Access.isDisplaced(code.operand(instruction, i))) {
                return true;
            }
        }
        return false;
    }

    private void add(Map<Integer, Message> found, int instruction, Reason reason) {
        DecodedCode code = flow.graph().code();
        found.computeIfAbsent(
                code.word(instruction),
                word -> findings.at(
                                Check.UNCHECKED, code, instruction, Text.of(code.mnemonic(instruction), reason.text))
                        .withRule(reason.rule));
    }
}
