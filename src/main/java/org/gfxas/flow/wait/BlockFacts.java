package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.scalar.BranchCondition;

/**
 * What a block does to the {@link Conditions} of a path.
 *
 * @param written the scalar registers that it may change
 * @param ifTaken what holds if its branch is taken; otherwise the opposite of each does
 * @param flags the constants that it leaves in registers which some branch tests
 */
record BlockFacts(ScalarSet written, List<BranchCondition> ifTaken, List<BranchCondition> flags) {
    /** By the numbers of the blocks. */
    static List<BlockFacts> of(FlowGraph graph, int waveSize) {
        DecodedCode code = graph.code();
        List<List<BranchCondition>> branches = new ArrayList<>();
        ScalarSet tested = ScalarSet.NONE;
        for (Block block : graph.blocks()) {
            List<BranchCondition> ifTaken = block.isEmpty()
                    ? List.of()
                    : BranchCondition.takenAtEndOf(code, block.first(), block.last(), waveSize);
            branches.add(ifTaken);
            for (BranchCondition condition : ifTaken) {
                tested = tested.with(condition.inputs());
            }
        }
        List<BlockFacts> all = new ArrayList<>();
        for (Block block : graph.blocks()) {
            ScalarSet written = ScalarSet.NONE;
            List<BranchCondition> flags = new ArrayList<>(0);
            // With no test anywhere there is never a condition to forget.
            for (int instruction = block.last(); !tested.isEmpty() && instruction >= block.first(); instruction--) {
                BranchCondition flag =
                        code.writesScalars(instruction) ? BranchCondition.afterMove(code, instruction) : null;
                if (flag != null && flag.reads(tested) && !flag.reads(written)) {
                    flags.add(flag);
                }
                written = BranchCondition.withWritesOf(written, code, instruction);
            }
            all.add(new BlockFacts(written, branches.get(block.number()), flags));
        }
        return all;
    }
}
