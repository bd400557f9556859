package org.gfxas.repair;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.object.Distances;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.ElfFile;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.address.CodeAddresses;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Origins;
import org.gfxas.kernel.TracedFile;
import org.jspecify.annotations.Nullable;

/**
 * The object of one assembly, with its flow graphs. The graphs name code by words of an image, and the transcript by
 * places and entries; this leads from each to the other.
 */
final class Attempt {
    private final Transcript transcript;
    private final Origins origins;
    private final ElfFile file;
    private final List<CodeFlow> graphs;
    private final Map<CodeFlow, CodeAddresses> addresses = new HashMap<>();
    private final List<KernelFlow> kernels;

    /** Throws a {@link org.gfxas.diagnostic.SourceError} if the object cannot be read. */
    Attempt(TracedFile object, Transcript transcript) {
        this.transcript = transcript;
        origins = object.origins();
        file = object.file();
        Map<Long, Long> farBranches = new HashMap<>();
        for (Distances.FarBranch branch : transcript.distances().farBranches()) {
            farBranches.put(branch.place(), branch.target());
        }
        FileFlow flow =
                new FileFlow(CodeObject.read(object, Reporter.NONE), FileFlow.Extent.ALL_INSTRUCTIONS, farBranches);
        graphs = flow.graphs();
        kernels = flow.kernels();
        for (CodeFlow graph : graphs) {
            addresses.put(graph, CodeAddresses.find(graph));
        }
    }

    ElfFile file() {
        return file;
    }

    Origins origins() {
        return origins;
    }

    CodeAddresses addresses(CodeFlow flow) {
        return Objects.requireNonNull(addresses.get(flow));
    }

    static Inquiry inquiry(CodeFlow flow) {
        return flow.inquiry(flow.routines(), Inquiry.Standard.REPAIR);
    }

    List<KernelFlow> kernels() {
        return kernels;
    }

    Transcript transcript() {
        return transcript;
    }

    List<CodeFlow> graphs() {
        return graphs;
    }

    boolean repairs(long place) {
        return origins.repairs(Origins.sectionOf(place), Origins.offsetOf(place));
    }

    long place(int word) {
        Kernel.SectionOffset location = image().locate(word);
        return Origins.key(location.sectionIndex(), location.offset());
    }

    /** {@link CodeImage#NOWHERE} for a place outside the code. */
    int word(long place) {
        return graphs.isEmpty() ? CodeImage.NOWHERE : image().wordAtPlace(place);
    }

    /** The graph in which an instruction starts at a word, if there is any. */
    @Nullable
    CodeFlow flowAt(int word) {
        for (int i = 0; word != CodeImage.NOWHERE && i < graphs.size(); i++) {
            if (graphs.get(i).graph().code().at(word) != DecodedCode.NONE) {
                return graphs.get(i);
            }
        }
        return null;
    }

    /** The line of the plan that wrote an entry. */
    PlannedLine line(int entry, Plan plan) {
        PlannedLine line = transcript.line(entry);
        return line != null ? line : plan.own(transcript.ordinal(entry));
    }

    /** Whether two places of instructions lie in one function or kernel. */
    boolean inOneFunction(long one, long other) {
        return image().inOneFunction(word(Math.min(one, other)), word(Math.max(one, other)));
    }

    /** The position of the source's line that wrote a word. */
    int position(int word) {
        return transcript.position(place(word));
    }

    CodeImage image() {
        return graphs.get(0).graph().code().image();
    }
}
