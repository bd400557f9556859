package org.gfxas.repair;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.Liveness;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.target.RegisterBudget;

/**
 * Jumps through registers, for the branch that must cross more than its reach of data, where no island can stand:
 *
 * <pre>
 *   s_cselect_b32 s2, 1, 0           // keeps scc
 *   s_getpc_b64 s[0:1]
 * here:
 *   s_add_u32 s0, s0, far-here
 *   s_addc_u32 s1, s1, 0
 *   s_cmp_lg_u32 s2, 0               // gives it back
 *   s_setpc_b64 s[0:1]
 * </pre>
 *
 * The three registers must be dead at the target, which only a graph that has all jumps can tell. So each jump is first
 * planned with trap registers, which are no candidates, and gets its own after the next assembly.
 */
final class LongJumps {
    private static final String STAND_IN = "ttmp";

    /** Those that have no registers yet, by their last line. */
    private final IdentityHashMap<PlannedLine, LongJump> unsettled = new IdentityHashMap<>();

    /** The branch that it serves is known by its ordinal, since a position does not outlast its assembly. */
    private record LongJump(
            List<PlannedLine> instructions, String distance, boolean forward, int branch, String tooFar) {
        List<String> spell(String file, int pair, int spare) {
            String low = file + pair;
            String high = file + (pair + 1);
            String both = file + "[" + pair + ":" + (pair + 1) + "]";
            return List.of(
                    "s_cselect_b32 " + file + spare + ", 1, 0",
                    "s_getpc_b64 " + both,
                    "s_add_u32 " + low + ", " + low + ", " + distance,
                    "s_addc_u32 " + high + ", " + high + (forward ? ", 0" : ", -1"),
                    "s_cmp_lg_u32 " + file + spare + ", 0",
                    "s_setpc_b64 " + both);
        }
    }

    /** The lines of a jump to a label. It defines another, {@code here}. */
    List<PlannedLine> plan(String target, String here, boolean forward, int branch, String tooFar) {
        LongJump jump = new LongJump(new ArrayList<>(), target + "-" + here, forward, branch, tooFar);
        for (String text : jump.spell(STAND_IN, 0, 2)) {
            jump.instructions.add(PlannedLine.instruction(text));
        }
        List<PlannedLine> lines = new ArrayList<>(jump.instructions);
        unsettled.put(lines.get(lines.size() - 1), jump);
        lines.add(2, PlannedLine.label(here));
        return lines;
    }

    /** Gives the jumps their registers, in an attempt where every branch reaches. Returns whether any lacked them. */
    boolean settle(Attempt attempt) {
        if (unsettled.isEmpty()) {
            return false;
        }
        for (CodeFlow flow : attempt.graphs()) {
            FlowGraph graph = flow.graph();
            Liveness liveness =
                    new Liveness(graph, Attempt.inquiry(flow).target().waveSize(), false);
            int[] allocated = allocatedSgprs(graph, attempt.kernels());
            for (Block block : graph.blocks()) {
                int entry = block.isEmpty()
                        ? -1
                        : attempt.transcript().at(attempt.place(graph.code().word(block.last())));
                LongJump jump =
                        entry < 0 ? null : unsettled.remove(attempt.transcript().line(entry));
                if (jump != null && !assign(jump, block, liveness, allocated[block.number()])) {
                    throw refusal(jump, attempt);
                }
            }
        }
        if (!unsettled.isEmpty()) {
            throw new IllegalStateException("a long jump is in no graph");
        }
        return true;
    }

    /** Returns whether enough registers are free. */
    private static boolean assign(LongJump jump, Block block, Liveness liveness, int allocated) {
        List<Integer> dead = new ArrayList<>();
        for (int register = 0; register < allocated; register++) {
            if (!liveness.isLive(block, block.end(), register)) {
                dead.add(register);
            }
        }
        for (int i = 0; dead.size() > 2 && i + 1 < dead.size(); i++) {
            int pair = dead.get(i);
            if (pair % 2 == 0 && dead.get(i + 1) == pair + 1) {
                List<String> texts = jump.spell(RegisterFile.SGPR.prefix(), pair, dead.get(i == 0 ? 2 : 0));
                for (int line = 0; line < texts.size(); line++) {
                    jump.instructions.get(line).reword(texts.get(line));
                }
                return true;
            }
        }
        return false;
    }

    private static SourceError refusal(LongJump jump, Attempt attempt) {
        return new SourceError(
                attempt.transcript().positions()[jump.branch],
                jump.tooFar
                        + "; repair finds no place for a jump on the way, and no three SGPRs that are allocated"
                        + " and free at the target; move the data or the unrepaired code between them away");
    }

    /** By block, how many SGPRs each kernel that reaches it is sure to have. */
    @SuppressWarnings("ReferenceEquality") // A kernel is in one graph.
    private static int[] allocatedSgprs(FlowGraph graph, List<KernelFlow> kernels) {
        Map<Integer, List<Block>> entriesByCount = new TreeMap<>();
        for (KernelFlow kernel : kernels) {
            if (kernel.graph() == graph) {
                List<Block> entries = entriesByCount.getOrDefault(sureSgprs(kernel), new ArrayList<>());
                entries.addAll(kernel.entries());
                entriesByCount.put(sureSgprs(kernel), entries);
            }
        }
        int[] counts = new int[graph.blocks().size()];
        Arrays.fill(counts, graph.code().set().get(Property.SGPRS));
        for (Map.Entry<Integer, List<Block>> group : entriesByCount.entrySet()) {
            ArrayDeque<Block> pending = new ArrayDeque<>(group.getValue());
            while (!pending.isEmpty()) {
                Block block = pending.pop();
                if (counts[block.number()] > group.getKey()) {
                    counts[block.number()] = group.getKey();
                    for (Edge edge : block.out()) {
                        pending.push(graph.target(edge));
                    }
                }
            }
        }
        return counts;
    }

    /** A descriptor does not tell how much of its allocation is for {@code vcc} and its kin. */
    private static int sureSgprs(KernelFlow kernel) {
        KernelDescriptor descriptor = kernel.kernel().descriptor();
        KernelFlow.HighestRegister highest = kernel.highest(RegisterFile.SGPR);
        return Math.max(
                descriptor.sgprs() - RegisterBudget.extraSgprs(descriptor.processor(), true, true, true),
                highest == null ? 0 : highest.number() + 1);
    }
}
