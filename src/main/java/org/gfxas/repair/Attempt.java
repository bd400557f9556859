package org.gfxas.repair;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.object.Distances;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.ElfFile;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.address.CodeAddresses;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Summary;
import org.gfxas.flow.timing.Assumptions;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.kernel.OffsetKey;
import org.gfxas.kernel.Origins;
import org.gfxas.kernel.TracedFile;
import org.jspecify.annotations.Nullable;

/**
 * The object of one assembly, with its flow graphs. The graphs name code by words of an image, and the transcript by
 * places and entries; this leads from each to the other.
 *
 * <p>It takes about a hundred bytes for each instruction, so nothing that outlasts its assembly may refer to it.
 */
final class Attempt implements TimingQuery.Filter {
    private final Transcript transcript;
    private final List<CodeFlow> graphs;
    private final Map<CodeFlow, CodeAddresses> addresses = new HashMap<>();
    private final CodeObject object;
    private final FileFlow fileFlow;
    private final Launch launch;
    private @Nullable FreeRegisters free;

    /** Throws a {@link org.gfxas.diagnostic.SourceError} if the object cannot be read. */
    Attempt(TracedFile object, Transcript transcript, Launch launch) {
        this.launch = launch;
        this.transcript = transcript;
        Map<Long, Long> farBranches = new HashMap<>();
        for (Distances.FarBranch branch : transcript.distances().farBranches()) {
            farBranches.put(branch.place(), branch.target());
        }
        this.object = CodeObject.read(object, Reporter.NONE);
        fileFlow = new FileFlow(this.object, farBranches);
        graphs = fileFlow.together(FileFlow.Extent.ALL_INSTRUCTIONS);
        for (CodeFlow graph : graphs) {
            addresses.put(graph, CodeAddresses.find(graph));
        }
    }

    ElfFile file() {
        return object.file();
    }

    Launch launch() {
        return launch;
    }

    Origins origins() {
        return object.origins();
    }

    CodeAddresses addresses(CodeFlow flow) {
        return Objects.requireNonNull(addresses.get(flow));
    }

    TimingQuery query(CodeFlow flow) {
        return new TimingQuery(flow, Assumptions.WORST, this);
    }

    /** One that asks for the faults of a single hazard rule. */
    TimingQuery query(CodeFlow flow, String onlyRule) {
        return new TimingQuery(flow, Assumptions.WORST, new TimingQuery.Filter() {
            @Override
            public boolean wants(Check check, String rule) {
                return rule.equals(onlyRule);
            }

            @Override
            public boolean wantsAt(DecodedCode code, int instruction, Check check) {
                return Attempt.this.wantsAt(code, instruction, check);
            }
        });
    }

    /** No option for a check changes what repair does. */
    @Override
    public boolean wants(Check check, String rule) {
        return true;
    }

    @Override
    public boolean wantsAt(DecodedCode code, int instruction, Check check) {
        long place = place(code.word(instruction));
        return repairs(place) && !object.annotations().allows(OffsetKey.section(place), OffsetKey.offset(place), check);
    }

    List<Kernel> kernels() {
        return object.kernels();
    }

    /** Of the code that the instruction at a word leads to. */
    Summary summaryFrom(int word) {
        return new Summary(fileFlow.follow(new Routine(word, null)).graph());
    }

    /** The code that one kernel reaches. */
    KernelFlow follow(Kernel kernel) {
        return new KernelFlow(kernel, fileFlow.follow(kernel));
    }

    /** Made when first asked for. */
    FreeRegisters freeRegisters(Map<String, Integer> namedBySource) {
        free = free != null ? free : new FreeRegisters(this, namedBySource);
        return free;
    }

    Transcript transcript() {
        return transcript;
    }

    List<CodeFlow> graphs() {
        return graphs;
    }

    boolean repairs(long place) {
        return object.annotations().repairs(OffsetKey.section(place), OffsetKey.offset(place));
    }

    long place(int word) {
        Kernel.SectionOffset location = image().locate(word);
        return OffsetKey.of(location.sectionIndex(), location.offset());
    }

    /** {@link CodeImage#NOWHERE} for a place outside the code. */
    int word(long place) {
        return graphs.isEmpty() ? CodeImage.NOWHERE : image().wordAtPlace(place);
    }

    /** The graph in which an instruction starts at a word, if there is any. */
    @Nullable
    CodeFlow flowAt(int word) {
        for (int i = 0; word != CodeImage.NOWHERE && i < graphs.size(); i++) {
            if (graphs.get(i).graph().reaches(word)) {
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
        return fileFlow.image();
    }
}
