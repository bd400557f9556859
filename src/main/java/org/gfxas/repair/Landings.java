package org.gfxas.repair;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.object.Distances;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.CodeAddresses;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.timing.Routine;
import org.gfxas.isa.Operation;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Origins;
import org.gfxas.text.Printable;

/**
 * Where each branch of an attempt lands, and where each address that it computes points, in terms that no insertion changes.
 *
 * <p>A source has many ways to count bytes, and only some of them follow an insertion:
 *
 * <pre>
 * s_branch 2                   no         s_branch done                     yes
 * .long 0xbf820002             no         s_branch 1f                       yes
 * s_add_u32 s4, s4, 24         no         s_add_u32 s4, s4, done - here     yes
 * </pre>
 *
 * So no expression is examined. The landings of each attempt are compared with those of the attempt before.
 */
final class Landings {
    /** A distance that was counted by hand, or a loop that is hot, is seldom longer than this many words. */
    private static final int SHORT_WORDS = 4096;

    private final Map<Departure, Landing> landings = new LinkedHashMap<>();
    private final BitSet crossed = new BitSet();

    private enum Kind {
        BRANCH,
        ADDRESS,
        /** The entry that firmware takes when it has preloaded the arguments. */
        PRELOAD
    }

    /**
     * What has a landing.
     *
     * @param ordinal of the instruction, or for data, of the next instruction
     * @param before for data, its distance from that instruction's group
     */
    private record Departure(Kind kind, int ordinal, long before, String kernel) {}

    /**
     * A place, as seen from the instructions around it.
     *
     * @param ordinal of the first instruction at or after it; negative at the end of a section
     * @param afterPrevious the bytes of data or padding since the group before that instruction's
     * @param beforeNext the bytes up to that instruction's group; negative inside the group
     */
    private record Bearing(int ordinal, long afterPrevious, long beforeNext) {
        /** Padding may have changed its size on one side. */
        boolean matches(Bearing later) {
            return ordinal == later.ordinal
                    && (beforeNext == later.beforeNext
                            || (afterPrevious == later.afterPrevious && later.beforeNext >= 0));
        }
    }

    /** Its position holds only until the next assembly. */
    private record Landing(int position, long from, long to, Bearing bearing) {}

    Landings(Attempt attempt) {
        Set<Long> far = new HashSet<>();
        for (Distances.FarBranch branch : attempt.transcript().distances().farBranches()) {
            far.add(branch.place());
        }
        for (CodeFlow flow : attempt.graphs()) {
            ScalarMachine machine = new ScalarMachine(flow.graph().code());
            for (Block block : flow.graph().blocks()) {
                if (!block.isEmpty()) {
                    addBranch(attempt, flow, block, machine, far);
                }
            }
            addAddresses(attempt, flow);
            addPreloadEntries(attempt, flow);
        }
    }

    /** Whether a short branch, or an address, may count the bytes of an insertion before this word. */
    boolean isCrossed(int word) {
        return crossed.get(word);
    }

    /** Throws for the first landing that an insertion has moved. The attempt is the one of these landings. */
    void requireSameAs(Landings earlier, Attempt attempt) {
        for (Map.Entry<Departure, Landing> known : earlier.landings.entrySet()) {
            Landing before = known.getValue();
            Landing now = landings.get(known.getKey());
            // The preload entry is no routine while it lies inside an instruction.
            if (now == null && known.getKey().kind == Kind.PRELOAD) {
                throw new SourceError(refusal(known.getKey(), attempt.positionOfKernel(known.getKey().kernel)));
            } else if (now != null && !before.bearing.matches(now.bearing)) {
                throw new SourceError(withInsertion(refusal(known.getKey(), now.position), now, attempt.transcript()));
            }
        }
    }

    private void addBranch(Attempt attempt, CodeFlow flow, Block block, ScalarMachine machine, Set<Long> far) {
        DecodedCode code = flow.graph().code();
        int branch = block.last();
        if (!code.operation(branch).hasTarget() || far.contains(attempt.place(code.word(branch)))) {
            return;
        }
        Edge edge = block.edge(code.operation(branch) == Operation.CALL ? Edge.Kind.CALL : Edge.Kind.TAKEN);
        if (code.hasLabel(branch)) {
            // A branch to the end of its function has no edge.
            add(attempt, Kind.BRANCH, code.word(branch), machine.target(branch));
        } else if (edge != null && !block.hasUnknownEdge()) {
            add(
                    attempt,
                    Kind.BRANCH,
                    code.word(branch),
                    code.word(flow.graph().target(edge).first()));
        }
    }

    private void addAddresses(Attempt attempt, CodeFlow flow) {
        FlowGraph graph = flow.graph();
        DecodedCode code = graph.code();
        for (Map.Entry<Integer, Long> pointer : CodeAddresses.find(graph, graph.entries(Routine.words(flow.routines())))
                .entrySet()) {
            int target = code.image().wordAt(0, pointer.getValue() & -Integer.BYTES);
            add(attempt, Kind.ADDRESS, code.word(pointer.getKey()), target);
        }
    }

    private void addPreloadEntries(Attempt attempt, CodeFlow flow) {
        for (Routine routine : flow.routines()) {
            Kernel kernel = routine.kernel();
            int entry = kernel == null
                    ? routine.word()
                    : flow.graph().code().image().entryOf(kernel);
            if (kernel != null && entry != routine.word()) {
                long to = attempt.place(routine.word());
                cross(entry, routine.word());
                landings.put(
                        new Departure(Kind.PRELOAD, 0, 0, kernel.name()),
                        new Landing(
                                kernel.source().entry(), attempt.place(entry), to, bearing(attempt.transcript(), to)));
            }
        }
    }

    private void add(Attempt attempt, Kind kind, int word, int target) {
        if (target == CodeImage.NOWHERE) {
            return;
        }
        cross(word, target);
        Transcript transcript = attempt.transcript();
        long from = attempt.place(word);
        int entry = transcript.at(from);
        PlannedLine line = entry < 0 ? null : transcript.line(entry);
        if (line != null && line.target() != null) {
            return;
        }
        Bearing own = bearing(transcript, from);
        long to = attempt.place(target);
        landings.put(
                new Departure(kind, own.ordinal, entry < 0 ? own.beforeNext : 0, ""),
                new Landing(transcript.position(from), from, to, bearing(transcript, to)));
    }

    private void cross(int one, int other) {
        if (Math.abs(one - other) <= SHORT_WORDS) {
            crossed.set(Math.min(one, other), Math.max(one, other) + 1);
        }
    }

    private static Bearing bearing(Transcript transcript, long place) {
        int section = Origins.sectionOf(place);
        int next = transcript.from(place);
        while (!transcript.startsGroup(next)) {
            next--;
        }
        boolean hasPrevious = next > 0 && Origins.sectionOf(transcript.place(next - 1)) == section;
        long afterPrevious = hasPrevious ? place - transcript.end(next - 1) : Origins.offsetOf(place);
        return next < transcript.count() && Origins.sectionOf(transcript.place(next)) == section
                ? new Bearing(transcript.ordinal(next), afterPrevious, transcript.place(next) - place)
                : new Bearing(-1 - section, afterPrevious, afterPrevious);
    }

    private static Message refusal(Departure departure, int position) {
        String text =
                switch (departure.kind) {
                    case BRANCH ->
                        "repair must insert code that this branch crosses, but its distance is a fixed number; branch to a label";
                    case ADDRESS ->
                        "repair must insert code that this offset counts, but it is a fixed number; write it as the difference of"
                                + " two labels";
                    case PRELOAD ->
                        "repair must insert code in the first 256 bytes of kernel " + Printable.quote(departure.kernel)
                                + ", which would move the entry for preloaded arguments; pad the prologue with .p2align 8";
                };
        return Message.error(position, text);
    }

    private static Message withInsertion(Message message, Landing landing, Transcript transcript) {
        // A branch forward has come down short of its target, and the insertion may lie just past that.
        int entry = transcript.from(Math.min(landing.from, landing.to));
        while (entry < transcript.count() && !transcript.isInserted(entry)) {
            entry++;
        }
        PlannedLine inserted = entry < transcript.count() ? transcript.line(entry) : null;
        return inserted == null
                ? message
                : message.withNote(
                        transcript.position(transcript.place(entry)), "repair inserts '" + inserted.text() + "' here");
    }
}
