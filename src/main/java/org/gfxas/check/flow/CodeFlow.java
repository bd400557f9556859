package org.gfxas.check.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.descriptor.DescriptorField;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/** Follows the code of all the kernels of a file, in time that is in line with its size. */
public final class CodeFlow {
    /** Firmware that has preloaded the arguments skips this many words, which load them on firmware that has not. */
    private static final int PRELOAD_PROLOGUE_WORDS = 64;

    private final CodeImage image;
    private final InstructionSet set;
    private final Explorer explorer;
    private final FlowGraph graph;
    private final PointerTracker tracker;

    private CodeFlow(CodeImage image, InstructionSet set, int waveSize) {
        this.image = image;
        this.set = set;
        explorer = new Explorer(image, new InstructionDecoder(set, waveSize));
        graph = new FlowGraph(explorer);
        tracker = new PointerTracker(image, explorer);
    }

    /** Is shown instructions that the kernels reach. */
    public interface Visitor {
        /** The encodings that it wants to see. Decoding every instruction would take several times as long. */
        List<Encoding> encodings(InstructionSet set);

        void visit(Decoded instruction, Kernel.Location location);
    }

    /** One result for each of {@link CodeObject#kernels}. It is empty if the kernel's code is not in the file. */
    public static List<KernelFlow> of(CodeObject object) {
        return of(object, null);
    }

    /** The same, while a visitor is shown what the kernels reach. */
    public static List<KernelFlow> of(CodeObject object, @Nullable Visitor visitor) {
        Processor processor = object.target().processor();
        if (object.kernels().isEmpty()) {
            return List.of();
        }
        CodeImage image = new CodeImage(object);
        // The same words name other registers in the other wave size.
        Map<Integer, CodeFlow> byWaveSize = new HashMap<>();
        List<Start> starts = new ArrayList<>();
        for (Kernel kernel : object.kernels()) {
            int entry = image.entryOf(kernel);
            if (entry == CodeImage.NOWHERE || processor == Processor.GENERIC) {
                starts.add(new Start(null, kernel, List.of()));
            } else {
                int waveSize = kernel.descriptor().waveSize();
                CodeFlow flow = byWaveSize.get(waveSize);
                if (flow == null) {
                    flow = new CodeFlow(image, InstructionSet.of(processor.canonicalName()), waveSize);
                    byWaveSize.put(waveSize, flow);
                }
                starts.add(new Start(flow, kernel, flow.explore(kernel, entry)));
            }
        }
        if (visitor != null) {
            for (CodeFlow flow : byWaveSize.values()) {
                flow.show(visitor);
            }
        }
        List<KernelFlow> flows = new ArrayList<>();
        for (Start start : starts) {
            flows.add(start.follow());
        }
        return flows;
    }

    private void show(Visitor visitor) {
        List<Integer> words = explorer.instructionsIn(visitor.encodings(set));
        words.sort(null);
        for (int word : words) {
            visitor.visit(explorer.decode(word), image.locate(word));
        }
    }

    /** Returns the words at which the kernel can start. */
    private List<Integer> explore(Kernel kernel, int entry) {
        explorer.explore(entry);
        int skipped = entry + PRELOAD_PROLOGUE_WORDS;
        if (kernel.descriptor().isSet(DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH)
                && kernel.descriptor().processor().has(Feature.PRELOAD_PROLOGUE)
                && image.inOneFunction(entry, skipped)
                && !explorer.isInsideAnInstruction(skipped)) {
            explorer.explore(skipped);
            return List.of(entry, skipped);
        }
        return List.of(entry);
    }

    private KernelFlow follow(Kernel kernel, List<Integer> entries) {
        Reach reach = new Reach();
        List<Block> blocks = new ArrayList<>();
        for (int entry : entries) {
            Block block = graph.summarize(entry);
            blocks.add(block);
            reach.add(block.reach);
        }
        tracker.track(blocks, ScalarState.atEntry(kernel.descriptor()));
        return new KernelFlow(
                kernel,
                reach.allocatesVgprs ? null : use(reach.vgpr),
                use(reach.agpr),
                use(reach.sgpr),
                tracker.kernargLoads(),
                tracker.blindLoads());
    }

    private KernelFlow.@Nullable RegisterUse use(long peak) {
        int count = Reach.count(peak);
        return count == 0 ? null : new KernelFlow.RegisterUse(count - 1, image.locate(Reach.word(peak)));
    }

    private record Start(@Nullable CodeFlow flow, Kernel kernel, List<Integer> entries) {
        KernelFlow follow() {
            return flow == null
                    ? new KernelFlow(kernel, null, null, null, List.of(), List.of())
                    : flow.follow(kernel, entries);
        }
    }
}
