package org.gfxas.check;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Origins;

/**
 * Tells whether a kernel or function reaches a hole that a failed line has left in the code. The missing instruction may have written any
 * register or gone anywhere, and a branch by a number that crosses the hole lands in the wrong place.
 */
final class DamagedCode {
    private DamagedCode() {}

    static boolean isReached(FlowGraph graph, Origins origins) {
        return origins.damage().exists()
                && graph.distinctBlocks().stream().anyMatch(block -> touchesHole(graph, block, origins));
    }

    private static boolean touchesHole(FlowGraph graph, Block block, Origins origins) {
        DecodedCode code = graph.code();
        Kernel.SectionOffset start = code.image().locate(code.word(block.first()));
        long from = start.offset();
        long to = from + (long) Integer.BYTES * (code.end(block.last()) - code.word(block.first()));
        to += code.operation(block.last()).runsOn() ? 1 : 0;
        Edge taken = block.edge(Edge.Kind.TAKEN);
        if (taken != null) {
            Kernel.SectionOffset target =
                    code.image().locate(code.word(graph.target(taken).first()));
            if (target.sectionIndex() == start.sectionIndex()) {
                from = Math.min(from, target.offset());
                to = Math.max(to, target.offset());
            }
        }
        return origins.damage().hasHole(start.sectionIndex(), from, to);
    }
}
