package org.gfxas.flow.address;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.isa.Operation;
import org.jspecify.annotations.Nullable;

/**
 * Follows every address of code, from the instruction that reads it to each use. There are two outcomes:
 *
 * <pre>
 * s_getpc_b64 s[4:5]              s_getpc_b64 s[4:5]
 * s_add_u32   s4, s4, 24          s_add_u32   s4, s4, s2      // nobody knows what s2 counts
 * s_addc_u32  s5, s5, 0           s_addc_u32  s5, s5, 0
 * s_setpc_b64 s[4:5]              s_setpc_b64 s[4:5]
 * </pre>
 *
 * On the left the sum has one of the {@link #targets}, so it can be told whether it still points there once code has
 * moved. On the right it cannot, and all that the index may span is {@link #fixed}.
 *
 * @param targets by instruction, where it points, in bytes from the first word of the image
 * @param linkedTargets by instruction, its distance from a symbol outside the code, as with {@code table@rel32@lo+4}
 * @param counted each step towards those targets, for whoever rewrites the constants
 */
public record CodeAddresses(
        Map<Integer, Long> targets,
        Map<Integer, Long> linkedTargets,
        List<CountedDistance> counted,
        List<FixedCode> fixed) {
    public static CodeAddresses find(CodeFlow flow) {
        FlowGraph graph = flow.graph();
        DecodedCode code = graph.code();
        PointerUses uses = new PointerUses();
        if (code.has(Operation.GET_PC) || code.has(Operation.CALL) || code.has(Operation.ADD_TO_PC)) {
            uses = trace(flow, Map.of());
        }
        if (!uses.leftAtUnknownEdges.isEmpty()) {
            uses = trace(flow, uses.leftAtUnknownEdges);
        }
        FixedCodeFinder finder = new FixedCodeFinder(flow);
        List<FixedCode> fixed = new ArrayList<>();
        uses.inexact.forEach(use -> fixed.addAll(finder.find(use)));
        ComputedJumps.find(graph, uses.traced).forEach(jump -> fixed.addAll(finder.everything(jump)));
        return new CodeAddresses(new TreeMap<>(uses.targets), new TreeMap<>(uses.linkedTargets), uses.counted, fixed);
    }

    /** Code that no known edge leads to may be where an unknown one goes, so it starts with what those leave. */
    private static PointerUses trace(CodeFlow flow, Map<Integer, CodePointer> outsideKernels) {
        Tracer tracer = new Tracer(new PointerMachine(flow.graph().code()));
        List<PointerState> atEntries = flow.routines().stream()
                .map(routine ->
                        new PointerState(ScalarState.UNKNOWN, routine.kernel() == null ? outsideKernels : Map.of()))
                .toList();
        Solver<PointerState> solver =
                Solver.forwards(flow.graph(), tracer, flow.graph().entries(), atEntries);
        // What was seen before the states had settled is dropped.
        PointerUses uses = tracer.machine.startRecording();
        for (Block block : solver.reached()) {
            tracer.through(block, solver.before(block));
        }
        return uses;
    }

    private record Tracer(PointerMachine machine) implements Pass<PointerState> {
        @Override
        public PointerState through(Block block, PointerState before) {
            return machine.run(block, before);
        }

        @Override
        public @Nullable PointerState along(Block block, Edge edge, PointerState after) {
            return machine.mayGo(block.last(), edge.kind() == Edge.Kind.TAKEN) ? after : null;
        }

        /** The function may keep any register, though a pointer to it has served its purpose. */
        @Override
        public PointerState overUnseenCall(PointerState state) {
            Map<Integer, CodePointer> kept = new HashMap<>(state.pointers());
            kept.values().removeIf(pointer -> pointer.pointee() == CodePointer.Pointee.ENTRY);
            return new PointerState(ScalarState.UNKNOWN, kept);
        }

        @Override
        public PointerState join(PointerState known, PointerState arriving) {
            return known.join(arriving);
        }
    }
}
