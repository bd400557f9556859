package org.gfxas.repair;

import java.util.List;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KernelFlow;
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
    private final List<CodeFlow> graphs;
    private final List<KernelFlow> kernels;

    /** Throws a {@link org.gfxas.diagnostic.SourceError} if the object cannot be read. */
    Attempt(TracedFile object, Transcript transcript) {
        this.transcript = transcript;
        origins = object.origins();
        FileFlow flow = new FileFlow(CodeObject.read(object, Reporter.NONE), FileFlow.Extent.ALL_INSTRUCTIONS);
        graphs = flow.graphs();
        kernels = flow.kernels();
    }

    static Inquiry inquiry(CodeFlow flow) {
        return flow.inquiry(flow.routines(), Inquiry.Standard.REPAIR);
    }

    List<KernelFlow> kernels() {
        return kernels;
    }

    /** {@link Message#NOWHERE} if there is no such kernel. */
    int positionOfKernel(String kernel) {
        for (KernelFlow flow : kernels) {
            if (flow.kernel().name().equals(kernel)) {
                return flow.kernel().source().entry();
            }
        }
        return Message.NOWHERE;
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
        return graphs.isEmpty() ? CodeImage.NOWHERE : image().wordIn(Origins.sectionOf(place), Origins.offsetOf(place));
    }

    /** The code in which an instruction starts at a word, if there is any. */
    @Nullable
    DecodedCode codeAt(int word) {
        for (int i = 0; word != CodeImage.NOWHERE && i < graphs.size(); i++) {
            DecodedCode code = graphs.get(i).graph().code();
            if (code.at(word) != DecodedCode.NONE) {
                return code;
            }
        }
        return null;
    }

    /** The line of the plan that wrote an entry. */
    PlannedLine line(int entry, Plan plan) {
        PlannedLine line = transcript.line(entry);
        return line != null ? line : plan.own(transcript.ordinal(entry));
    }

    private CodeImage image() {
        return graphs.get(0).graph().code().image();
    }
}
