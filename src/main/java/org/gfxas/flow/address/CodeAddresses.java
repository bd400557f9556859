package org.gfxas.flow.address;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.timing.Routine;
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
        List<Block> entries = graph.entries(Routine.words(flow.routines()));
        PointerUses uses = new PointerUses();
        if (entries.stream().anyMatch(CodeAddresses::readsProgramCounter)) {
            uses = trace(flow, entries, Map.of());
        }
        if (!uses.leftAtUnknownEdges.isEmpty()) {
            uses = trace(flow, entries, uses.leftAtUnknownEdges);
        }
        FixedCodeFinder finder = new FixedCodeFinder(flow);
        List<FixedCode> fixed = new ArrayList<>();
        uses.inexact.forEach(use -> fixed.addAll(finder.find(use)));
        ComputedJumps.find(graph, entries, uses.traced).forEach(jump -> fixed.addAll(finder.everything(jump)));
        return new CodeAddresses(new TreeMap<>(uses.targets), new TreeMap<>(uses.linkedTargets), uses.counted, fixed);
    }

    private static boolean readsProgramCounter(Block entry) {
        return entry.ahead().has(Operation.GET_PC)
                || entry.ahead().has(Operation.CALL)
                || entry.ahead().has(Operation.ADD_TO_PC);
    }

    /** Code that no known edge leads to may be where an unknown one goes, so it starts with what those leave. */
    private static PointerUses trace(CodeFlow flow, List<Block> entries, Map<Integer, CodePointer> outsideKernels) {
        Tracer tracer = new Tracer(flow.graph());
        List<PointerState> atEntries = flow.routines().stream()
                .map(routine ->
                        new PointerState(ScalarState.UNKNOWN, routine.kernel() == null ? outsideKernels : Map.of()))
                .toList();
        Solver<PointerState> solver = new Solver<>(flow.graph(), tracer);
        solver.solve(entries, atEntries);
        // What was seen before the states had settled is dropped.
        PointerUses uses = tracer.machine.startRecording();
        for (Block block : solver.reached()) {
            tracer.through(block, solver.before(block));
        }
        return uses;
    }

    private static final class Tracer implements Pass<PointerState> {
        private final FlowGraph graph;
        private final PointerMachine machine;

        Tracer(FlowGraph graph) {
            this.graph = graph;
            machine = new PointerMachine(graph.code());
        }

        @Override
        public PointerState through(Block block, PointerState before) {
            return machine.run(block, before);
        }

        @Override
        public @Nullable PointerState along(Block block, Edge edge, PointerState after) {
            return switch (edge.kind()) {
                case NEXT, TAKEN -> machine.mayGo(block.last(), edge.kind() == Edge.Kind.TAKEN) ? after : null;
                case CALL, RETURN -> after;
                case OVER_CALL -> overCall(block, after);
                case RESUME -> resume(graph.target(edge), after);
            };
        }

        @Override
        public PointerState join(PointerState known, PointerState arriving) {
            return known.join(arriving);
        }

        /** A function that is out of sight may keep any register, though a pointer to it has served its purpose. */
        private PointerState overCall(Block caller, PointerState after) {
            boolean inSight = caller.edge(Edge.Kind.CALL) != null && !caller.hasUnknownEdge();
            Map<Integer, CodePointer> kept = new HashMap<>(after.pointers());
            kept.entrySet()
                    .removeIf(held -> inSight
                            ? graph.writtenByCall(caller).contains(held.getKey())
                            : held.getValue().pointee() == CodePointer.Pointee.ENTRY);
            return new PointerState(after.constants().without(graph.writtenByCall(caller)), kept);
        }

        /** Only what the function may have written comes back this way. The rest would be other callers' too. */
        private PointerState resume(Block afterCall, PointerState returned) {
            Map<Integer, CodePointer> written = new HashMap<>(returned.pointers());
            for (Edge edge : afterCall.in()) {
                if (edge.kind() == Edge.Kind.OVER_CALL) {
                    Block caller = graph.blocks().get(edge.from());
                    written.keySet()
                            .removeIf(register -> !graph.writtenByCall(caller).contains(register));
                }
            }
            return new PointerState(returned.constants(), written);
        }
    }
}
