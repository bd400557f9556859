package org.gfxas.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Explorer;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.BlindLoads;
import org.gfxas.flow.pass.JumpTargets;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.flow.pass.UnsetReads;
import org.gfxas.flow.pass.VgprModes;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.flow.timing.Routine;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.Feature;
import org.jspecify.annotations.Nullable;

/** The graph of the kernels and functions of one wave size, with the passes over it. {@link FileFlow} builds it. */
public final class CodeFlow {
    /** Firmware that has preloaded the arguments skips this many words, which load them on firmware that has not. */
    public static final int PRELOAD_PROLOGUE_WORDS = 64;

    /** Each round can uncover code with further jumps, and walks all the code. This bound keeps the time linear. */
    private static final int MOST_ROUNDS = 4;

    private final CodeObject object;
    private final int waveSize;
    private final DecodedCode code;
    private final Explorer explorer;
    private final List<Routine> routines = new ArrayList<>();

    /** Null while it lacks code that has been explored. */
    private @Nullable FlowGraph graph;

    private @Nullable KernargLoads kernargLoads;
    private @Nullable BlindLoads blindLoads;
    private @Nullable UnsetReads unsetReads;

    CodeFlow(CodeObject object, CodeImage image, InstructionSet set, int waveSize) {
        this.object = object;
        this.waveSize = waveSize;
        code = new DecodedCode(image, set);
        explorer = new Explorer(code, new InstructionDecoder(set, waveSize));
    }

    public FlowGraph graph() {
        return Objects.requireNonNull(graph);
    }

    public List<Routine> routines() {
        return routines;
    }

    /** Puts the question whether the code of some of its routines is timed right. */
    public Inquiry inquiry(List<Routine> chosen, Inquiry.Standard standard) {
        return new Inquiry(graph(), chosen, object.target().withWaveSize(waveSize), object.origins(), standard);
    }

    public int waveSize() {
        return waveSize;
    }

    boolean reaches(int word) {
        return code.at(word) != DecodedCode.NONE;
    }

    void addFunction(int entry) {
        add(new Routine(entry, null));
    }

    /** Whether firmware may enter the kernel after its prologue. */
    public static boolean hasPreloadEntry(Kernel kernel) {
        return kernel.descriptor().isSet(DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH)
                && kernel.descriptor().processor().has(Feature.PRELOAD_PROLOGUE);
    }

    /** Returns the words at which the kernel can start. */
    List<Integer> addKernel(Kernel kernel) {
        int entry = code.image().entryOf(kernel);
        add(new Routine(entry, kernel));
        int skipped = entry + PRELOAD_PROLOGUE_WORDS;
        if (hasPreloadEntry(kernel)
                && code.image().inOneFunction(entry, skipped)
                && (reaches(skipped) || !code.covers(skipped))) {
            add(new Routine(skipped, kernel));
            return List.of(entry, skipped);
        }
        return List.of(entry);
    }

    /** Builds the graph, and again whenever a pass has learned where a jump goes. */
    void resolveJumps() {
        graph = explorer.graph();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            boolean news = false;
            for (Map.Entry<Integer, Integer> jump :
                    JumpTargets.find(graph, entries()).entrySet()) {
                news |= explorer.retarget(jump.getKey(), jump.getValue());
            }
            if (!news) {
                break;
            }
            graph = explorer.graph();
        }
    }

    /** No routine is added after this. */
    void complete() {
        if (graph == null) {
            resolveJumps();
        }
        // The summaries hold the highest registers, which the modes move.
        if (VgprModes.apply(graph(), entries())) {
            graph = explorer.graph();
        }
    }

    KernargLoads kernargLoads() {
        kernargLoads = kernargLoads != null ? kernargLoads : new KernargLoads(graph());
        return kernargLoads;
    }

    BlindLoads blindLoads() {
        blindLoads = blindLoads != null ? blindLoads : new BlindLoads(graph());
        return blindLoads;
    }

    UnsetReads unsetReads() {
        unsetReads = unsetReads != null ? unsetReads : new UnsetReads(graph(), waveSize);
        return unsetReads;
    }

    private void add(Routine routine) {
        routines.add(routine);
        explorer.explore(routine.word());
        graph = null;
    }

    private List<Block> entries() {
        return graph().entries(Routine.words(routines));
    }
}
