package org.gfxas.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gfxas.elf.Symbol;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.isa.InstructionSet;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.Processor;

/** What is known of all the code of a file. Each wave size has its own graph, since the same words name other registers there. */
public final class FileFlow {
    /** From where the code is followed. */
    public enum Extent {
        KERNELS,
        /** Also from each function that no kernel is seen to call. */
        FUNCTIONS,
        /** Also from each instruction of a source that is still not reached. */
        ALL_INSTRUCTIONS
    }

    private final CodeObject object;
    private final List<KernelFlow> kernels = new ArrayList<>();
    private final List<CodeFlow> graphs = new ArrayList<>();

    public FileFlow(CodeObject object, Extent extent) {
        this(object, extent, Map.of());
    }

    /** With branches that do not reach yet, as {@link CodeImage#asLinked} takes them. */
    public FileFlow(CodeObject object, Extent extent, Map<Long, Long> farBranches) {
        this.object = object;
        List<Symbol> functions = extent == Extent.KERNELS ? List.of() : functions();
        boolean hasEntries = !object.kernels().isEmpty() || !functions.isEmpty() || extent == Extent.ALL_INSTRUCTIONS;
        if (hasEntries && object.target().processor() != Processor.GENERIC) {
            follow(CodeImage.asLinked(object, farBranches), functions, extent);
        } else {
            for (Kernel kernel : object.kernels()) {
                kernels.add(new KernelFlow(kernel, null, List.of()));
            }
        }
    }

    /** One for each of {@link CodeObject#kernels}. */
    public List<KernelFlow> kernels() {
        return kernels;
    }

    /** One for each wave size that has code. */
    public List<CodeFlow> graphs() {
        return graphs;
    }

    private List<Symbol> functions() {
        List<Symbol> functions = new ArrayList<>();
        for (Symbol symbol : object.file().knownSymbols()) {
            if (symbol.type() == Symbol.Type.FUNC && symbol.isInSection()) {
                functions.add(symbol);
            }
        }
        return functions;
    }

    private void follow(CodeImage image, List<Symbol> functions, Extent extent) {
        for (Kernel kernel : object.kernels()) {
            if (image.entryOf(kernel) == CodeImage.NOWHERE) {
                kernels.add(new KernelFlow(kernel, null, List.of()));
            } else {
                CodeFlow flow = flowOf(kernel.descriptor().waveSize(), image);
                kernels.add(new KernelFlow(kernel, flow, flow.addKernel(kernel)));
            }
        }
        for (Symbol function : functions) {
            int entry = image.entryOf(function);
            if (entry != CodeImage.NOWHERE && !isReached(entry) && !image.holdsData(entry)) {
                flowOf(waveSizeAt(image.locate(entry)), image).addFunction(entry);
            }
        }
        for (CodeFlow graph : graphs) {
            graph.resolveJumps();
        }
        if (extent == Extent.ALL_INSTRUCTIONS) {
            addLooseInstructions(image);
        }
        for (CodeFlow graph : graphs) {
            graph.complete();
        }
    }

    private void addLooseInstructions(CodeImage image) {
        for (int word = 0; word < image.size(); word++) {
            if (!isReached(word)) {
                Kernel.SectionOffset place = image.locate(word);
                int waveSize = object.origins().waveSize(place.sectionIndex(), place.offset());
                if (waveSize != 0) {
                    flowOf(waveSize, image).addFunction(word);
                }
            }
        }
    }

    /** Where nothing tells, wave32 is safe: its lane masks are part of those of wave64. */
    private int waveSizeAt(Kernel.SectionOffset entry) {
        int assembledFor = object.origins().waveSize(entry.sectionIndex(), entry.offset());
        if (assembledFor != 0) {
            return assembledFor;
        } else if (graphs.size() == 1) {
            return graphs.get(0).waveSize();
        }
        return object.target().processor().supportsWaveSize(32) ? 32 : 64;
    }

    private boolean isReached(int word) {
        for (int i = 0; i < graphs.size(); i++) {
            if (graphs.get(i).reaches(word)) {
                return true;
            }
        }
        return false;
    }

    private CodeFlow flowOf(int waveSize, CodeImage image) {
        for (CodeFlow graph : graphs) {
            if (graph.waveSize() == waveSize) {
                return graph;
            }
        }
        InstructionSet set = InstructionSet.of(object.target().processor().canonicalName());
        graphs.add(new CodeFlow(object, image, set, waveSize));
        return graphs.get(graphs.size() - 1);
    }
}
