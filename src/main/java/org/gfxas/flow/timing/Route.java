package org.gfxas.flow.timing;

import java.util.List;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.Loops;

/**
 * The shortest way from the origin of a fault to its instruction. The figures are for what lies between the two.
 *
 * @param cycles the least that those take, with no time for any wait
 * @param turns where the way could have gone otherwise, in order
 * @param weakWait the last wait on the fault's counter, or {@link org.gfxas.flow.code.DecodedCode#NONE}
 * @param weakValue what that waits for
 */
public record Route(int instructions, long cycles, List<Turn> turns, int weakWait, int weakValue) {
    /** A branch or a call, and the edge by which the way leaves it. */
    public record Turn(int instruction, Edge.Kind kind, Loops.Step step) {}
}
