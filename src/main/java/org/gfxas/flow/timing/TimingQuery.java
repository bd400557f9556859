package org.gfxas.flow.timing;

import org.gfxas.diagnostic.Check;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.isa.Operation;
import org.gfxas.target.Target;

/** The code whose timing is to be judged, what may be assumed of it, and which faults are wanted. */
public record TimingQuery(CodeFlow flow, Assumptions assumptions, Filter filter) {
    /** The analysis goes on from an unwanted fault as if the instruction needed nothing. */
    public interface Filter {
        boolean wants(Check check, String rule);

        boolean wantsAt(DecodedCode code, int instruction, Check check);
    }

    public FlowGraph graph() {
        return flow.graph();
    }

    public DecodedCode code() {
        return flow.graph().code();
    }

    public Target target() {
        return flow.target();
    }

    public boolean assumes(Assumption assumption) {
        return assumptions.grant(assumption);
    }

    public boolean wantsAt(int instruction, Check check) {
        return filter.wantsAt(code(), instruction, check);
    }

    /** Whether nothing may be left unfinished at the end of a block, since the code that may run next is not seen. */
    public boolean mustSettle(Block block) {
        return block.hasUnknownEdge()
                && !assumes(Assumption.UNSEEN_CODE_IS_RIGHT)
                && code().formId(block.last()) != DecodedCode.NONE
                && code().operation(block.last()) != Operation.END;
    }
}
