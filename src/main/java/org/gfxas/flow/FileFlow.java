package org.gfxas.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.gfxas.elf.Symbol;
import org.gfxas.flow.code.CodeDecoder;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Explorer;
import org.gfxas.isa.InstructionSet;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/**
 * Builds the {@link CodeFlow}s of a file. A check takes one for each kernel or function, so that its findings do not depend
 * on the rest of the file, and several threads may ask at once. Whoever moves code takes them {@link #together}.
 */
public final class FileFlow {
    /** From where the code is followed, beside the kernels. */
    public enum Extent {
        /** From each function that no kernel is seen to call. */
        FUNCTIONS,
        /** Also from each instruction of a source that is still not reached. */
        ALL_INSTRUCTIONS
    }

    // A thousand kernels that call one large function each follow it again. So they share an allowance of instructions.
    private static final long ALLOWANCE = 1 << 24;
    private static final long ALLOWANCE_PER_WORD = 32;

    private final CodeObject object;
    private final Map<Long, Long> farBranches;
    private final List<Symbol> functions = new ArrayList<>();
    private final ArrayDeque<CodeDecoder> idleDecoders = new ArrayDeque<>();
    private @Nullable CodeImage image;
    private int commonWaveSize;

    public FileFlow(CodeObject object) {
        this(object, Map.of());
    }

    /** With branches that do not reach yet, as {@link CodeImage#asLinked} takes them. */
    public FileFlow(CodeObject object, Map<Long, Long> farBranches) {
        this.object = object;
        this.farBranches = farBranches;
        for (Symbol symbol : object.file().knownSymbols()) {
            if (symbol.type() == Symbol.Type.FUNC && symbol.isInSection() && hasInstructionSet()) {
                functions.add(symbol);
            }
        }
    }

    /** Null if the kernel's code is not in the file. */
    public @Nullable CodeFlow follow(Kernel kernel) {
        Routine routine = routineOf(kernel);
        return routine == null ? null : follow(routine);
    }

    public CodeFlow follow(Routine routine) {
        return follow(routine, routineCount());
    }

    /** A routine that reaches more than its share of the allowance is followed only through its own code. */
    public CodeFlow follow(Routine routine, int shares) {
        int end = image().endOfRoutine(routine.word());
        long share = (ALLOWANCE + ALLOWANCE_PER_WORD * image().size()) / shares;
        CodeDecoder decoder = takeDecoder(waveSizeOf(routine));
        int words = end - routine.word();
        CodeFlow flow = start(decoder, words, new Explorer.Reach(0, Explorer.Reach.ALL.end(), words + share));
        flow.add(routine);
        if (!flow.complete()) {
            flow = start(decoder, words, new Explorer.Reach(routine.word(), end, Long.MAX_VALUE));
            flow.add(routine);
            flow.complete();
        }
        giveBack(decoder);
        return flow;
    }

    /** Null if the kernel's code is not in the file. */
    public @Nullable Routine routineOf(Kernel kernel) {
        int entry = hasInstructionSet() ? image().entryOf(kernel) : CodeImage.NOWHERE;
        return entry == CodeImage.NOWHERE ? null : new Routine(entry, kernel);
    }

    /** At least 1. */
    private int routineCount() {
        return Math.max(object.kernels().size(), Math.max(functions.size(), 1));
    }

    /** Those that are no kernel, in the order of the symbols. */
    public List<Routine> functions() {
        List<Routine> routines = new ArrayList<>();
        BitSet taken = new BitSet();
        for (Kernel kernel : functions.isEmpty() ? List.<Kernel>of() : object.kernels()) {
            if (image().entryOf(kernel) != CodeImage.NOWHERE) {
                taken.set(image().entryOf(kernel));
            }
        }
        for (Symbol function : functions) {
            int entry = image().entryOf(function);
            if (entry != CodeImage.NOWHERE && !image().holdsData(entry) && !taken.get(entry)) {
                taken.set(entry);
                routines.add(new Routine(entry, null));
            }
        }
        return routines;
    }

    /** All the code, in one flow for each wave size, since the same words name other registers in each. */
    public List<CodeFlow> together(Extent extent) {
        List<CodeFlow> flows = new ArrayList<>();
        if (!hasInstructionSet()) {
            return flows;
        }
        for (Kernel kernel : object.kernels()) {
            if (image().entryOf(kernel) != CodeImage.NOWHERE) {
                add(new Routine(image().entryOf(kernel), kernel), flows);
            }
        }
        for (Routine function : functions()) {
            if (!hasDecoded(function.word(), flows)) {
                add(function, flows);
            }
        }
        flows.forEach(CodeFlow::resolveJumps);
        if (extent == Extent.ALL_INSTRUCTIONS) {
            addLooseInstructions(flows);
        }
        flows.forEach(CodeFlow::complete);
        return flows;
    }

    public synchronized CodeImage image() {
        image = image != null ? image : CodeImage.asLinked(object, farBranches);
        return image;
    }

    private void addLooseInstructions(List<CodeFlow> flows) {
        int known = routineCount(flows);
        for (int word = 0, size = image().size(); word < size; word++) {
            if (!hasDecoded(word, flows) && assembledWaveSize(word) != 0) {
                add(new Routine(word, null), flows);
            }
        }
        for (CodeFlow flow : flows) {
            if (routineCount(flows) > known) {
                flow.resolveJumps();
            }
            for (int word : flow.wordsAfterDeadEnds()) {
                flow.add(new Routine(word, null));
            }
        }
    }

    private static int routineCount(List<CodeFlow> flows) {
        return flows.stream().mapToInt(flow -> flow.routines().size()).sum();
    }

    private static boolean hasDecoded(int word, List<CodeFlow> flows) {
        for (int i = 0; i < flows.size(); i++) {
            if (flows.get(i).hasDecoded(word)) {
                return true;
            }
        }
        return false;
    }

    private void add(Routine routine, List<CodeFlow> flows) {
        int waveSize = waveSizeOf(routine);
        for (CodeFlow flow : flows) {
            if (flow.waveSize() == waveSize) {
                flow.add(routine);
                return;
            }
        }
        flows.add(start(takeDecoder(waveSize), image().size(), Explorer.Reach.ALL));
        flows.get(flows.size() - 1).add(routine);
    }

    private CodeFlow start(CodeDecoder decoder, int expectedWords, Explorer.Reach reach) {
        return new CodeFlow(object.target(), new DecodedCode(image(), set(), expectedWords), decoder, reach);
    }

    /** A function of a binary has that of the kernels. Where they do not tell, wave32 is safe: its lane masks are part of wave64's. */
    private int waveSizeOf(Routine routine) {
        Kernel kernel = routine.kernel();
        if (kernel != null) {
            return kernel.descriptor().waveSize();
        } else if (assembledWaveSize(routine.word()) != 0) {
            return assembledWaveSize(routine.word());
        }
        return waveSizeOfKernels();
    }

    private int assembledWaveSize(int word) {
        Kernel.SectionOffset place = image().locate(word);
        return object.origins().waveSize(place.sectionIndex(), place.offset());
    }

    private synchronized int waveSizeOfKernels() {
        if (commonWaveSize == 0) {
            boolean all64 = !object.kernels().isEmpty();
            for (Kernel kernel : object.kernels()) {
                all64 &= kernel.descriptor().waveSize() == 64;
            }
            commonWaveSize = all64 || !object.target().processor().supportsWaveSize(32) ? 64 : 32;
        }
        return commonWaveSize;
    }

    private synchronized CodeDecoder takeDecoder(int waveSize) {
        for (CodeDecoder decoder : idleDecoders) {
            if (decoder.waveSize() == waveSize) {
                idleDecoders.remove(decoder);
                return decoder;
            }
        }
        return new CodeDecoder(set(), waveSize, image().size());
    }

    private synchronized void giveBack(CodeDecoder decoder) {
        idleDecoders.push(decoder);
    }

    private boolean hasInstructionSet() {
        return object.target().processor() != Processor.GENERIC;
    }

    private InstructionSet set() {
        return InstructionSet.of(object.target().processor().canonicalName());
    }
}
