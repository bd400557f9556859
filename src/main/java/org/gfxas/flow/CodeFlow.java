package org.gfxas.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Explorer;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.BlindLoads;
import org.gfxas.flow.pass.JumpTargets;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.flow.pass.VgprModes;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;

/**
 * The graph that the kernels of a file share, with the passes over it. Kernels of the other wave size have a graph of
 * their own, since the same words name other registers there.
 */
public final class CodeFlow {
    /** Firmware that has preloaded the arguments skips this many words, which load them on firmware that has not. */
    private static final int PRELOAD_PROLOGUE_WORDS = 64;

    /** Each round can uncover code with further jumps, and walks all the code. This bound keeps the time linear. */
    private static final int MOST_ROUNDS = 4;

    private final FlowGraph graph;
    private final KernargLoads kernargLoads;
    private final BlindLoads blindLoads;

    private CodeFlow(FlowGraph graph) {
        this.graph = graph;
        kernargLoads = new KernargLoads(graph);
        blindLoads = new BlindLoads(graph);
    }

    /** One result for each of {@link CodeObject#kernels}. */
    public static List<KernelFlow> of(CodeObject object) {
        List<Kernel> kernels = object.kernels();
        KernelFlow[] flows = new KernelFlow[kernels.size()];
        for (int i = 0; i < flows.length; i++) {
            flows[i] = new KernelFlow(kernels.get(i), null, List.of());
        }
        if (!kernels.isEmpty() && object.target().processor() != Processor.GENERIC) {
            CodeImage image = CodeImage.asLinked(object);
            follow(object, image, 32, flows);
            follow(object, image, 64, flows);
        }
        return List.of(flows);
    }

    /** Fills in the flows of the kernels of one wave size. */
    private static void follow(CodeObject object, CodeImage image, int waveSize, KernelFlow[] flows) {
        List<Integer> chosen = new ArrayList<>();
        for (int i = 0; i < flows.length; i++) {
            Kernel kernel = flows[i].kernel();
            if (kernel.descriptor().waveSize() == waveSize && image.entryOf(kernel) != CodeImage.NOWHERE) {
                chosen.add(i);
            }
        }
        if (chosen.isEmpty()) {
            return;
        }
        InstructionSet set = InstructionSet.of(object.target().processor().canonicalName());
        DecodedCode code = new DecodedCode(image, set);
        Explorer explorer = new Explorer(code, new InstructionDecoder(set, waveSize));
        Map<Integer, List<Integer>> entries = new HashMap<>();
        List<Integer> allEntries = new ArrayList<>();
        for (int i : chosen) {
            List<Integer> words = explore(flows[i].kernel(), explorer, code);
            entries.put(i, words);
            allEntries.addAll(words);
        }
        CodeFlow flow = new CodeFlow(complete(explorer, allEntries));
        for (int i : chosen) {
            flows[i] = new KernelFlow(flows[i].kernel(), flow, entries.getOrDefault(i, List.of()));
        }
    }

    /** Returns the words at which the kernel can start. */
    private static List<Integer> explore(Kernel kernel, Explorer explorer, DecodedCode code) {
        int entry = code.image().entryOf(kernel);
        explorer.explore(entry);
        int skipped = entry + PRELOAD_PROLOGUE_WORDS;
        if (kernel.descriptor().isSet(DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH)
                && kernel.descriptor().processor().has(Feature.PRELOAD_PROLOGUE)
                && code.image().inOneFunction(entry, skipped)
                && !isInsideAnInstruction(code, skipped)) {
            explorer.explore(skipped);
            return List.of(entry, skipped);
        }
        return List.of(entry);
    }

    private static boolean isInsideAnInstruction(DecodedCode code, int word) {
        for (int start = word - Encoding.MOST_WORDS; start < word; start++) {
            if (code.at(start) != DecodedCode.NONE && code.end(code.at(start)) > word) {
                return true;
            }
        }
        return false;
    }

    /** Builds the graph again whenever a pass has learned something that it lacks. */
    private static FlowGraph complete(Explorer explorer, List<Integer> entries) {
        FlowGraph graph = explorer.graph();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            boolean news = false;
            for (Map.Entry<Integer, Integer> jump :
                    JumpTargets.find(graph, graph.entries(entries)).entrySet()) {
                news |= explorer.retarget(jump.getKey(), jump.getValue());
            }
            if (!news) {
                break;
            }
            graph = explorer.graph();
        }
        return VgprModes.apply(graph, graph.entries(entries)) ? explorer.graph() : graph;
    }

    FlowGraph graph() {
        return graph;
    }

    KernargLoads kernargLoads() {
        return kernargLoads;
    }

    BlindLoads blindLoads() {
        return blindLoads;
    }
}
