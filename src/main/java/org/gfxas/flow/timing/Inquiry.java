package org.gfxas.flow.timing;

import java.util.List;
import org.gfxas.diagnostic.Check;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Origins;
import org.gfxas.target.Target;

/**
 * The code whose timing is to be judged, and by which standard.
 *
 * @param routines where the code is entered, with nothing in flight
 * @param target with the wave size of this graph
 */
public record Inquiry(FlowGraph graph, List<Routine> routines, Target target, Origins origins, Standard standard) {
    public enum Standard {
        /** The rules on which the sources that know of them agree. What cannot be known is taken to be right. */
        AGREED,
        /** Also the hazards that only some source demands. */
        STRICT,
        /** Every rule of any source. Each shortfall is given, and the analysis goes on as if just its remedy were there. */
        REPAIR
    }

    public DecodedCode code() {
        return graph.code();
    }

    /** Where a check gives the code the benefit of the doubt, repair assumes the worst. */
    public boolean isForRepair() {
        return standard == Standard.REPAIR;
    }

    /** Whether repair must leave nothing unfinished at an instruction, since it cannot see the code that may run next. */
    public boolean leavesSight(Block block, int instruction) {
        return isForRepair()
                && instruction == block.last()
                && block.hasUnknownEdge()
                && code().operation(instruction).hasTarget();
    }

    public List<Block> entries() {
        return graph.entries(Routine.words(routines));
    }

    /**
     * False where the source turns the check off for this instruction. The analysis then goes on as if it needed nothing.
     * Repair judges only where it is on. A source with errors is not repaired, and is not blamed for what repair would add.
     */
    public boolean judges(int instruction, Check check) {
        Kernel.SectionOffset place = code().locate(instruction);
        boolean repaired = origins.repairs(place.sectionIndex(), place.offset());
        boolean concerned =
                isForRepair() ? repaired : !(repaired && origins.spoilage().exists());
        return concerned && !origins.allows(place.sectionIndex(), place.offset(), check);
    }
}
