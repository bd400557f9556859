package org.gfxas.repair;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.object.Distances;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.address.CodeAddresses;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.isa.Operation;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.OffsetKey;
import org.gfxas.text.Printable;

/**
 * Where each branch, address, pointer and symbol of an attempt lands, as an {@link Anchor}.
 *
 * <p>A source has many ways to count bytes, and only some of them follow an insertion:
 *
 * <pre>
 * s_branch 2                   no         s_branch done                     yes
 * .long 0xbf820002             no         s_branch 1f                       yes
 * s_add_u32 s4, s4, 24         no         s_add_u32 s4, s4, done - here     yes
 * .quad k + 12                 no         .quad resume                      yes
 * </pre>
 *
 * So no expression is examined. The landings of each attempt are compared with those of the source as it is written.
 * A distance with no one landing is the concern of {@link FixedRegions}.
 */
final class Landings {
    /** A distance that was counted by hand, or a loop that is hot, is seldom longer than this many words. */
    private static final int SHORT_WORDS = 4096;

    private final Attempt attempt;
    private final Map<Reference, Landing> landings = new LinkedHashMap<>();
    private final BitSet crossed = new BitSet();

    /** The ordinals of the branches that repair has sent over its own jumps. */
    private final BitSet redirected = new BitSet();

    private enum Kind {
        BRANCH(
                "repair must insert code that this branch crosses, but its distance is a fixed number; branch to a label"),
        ADDRESS(
                "repair must insert code that this offset counts, but it is a fixed number; write it as the difference of"
                        + " two labels"),
        POINTER(
                "repair must insert code that this offset counts, but it is a fixed number; put a label where it points,"
                        + " and name that"),
        SYMBOL("repair must insert code that the value of %s counts, but it is a fixed number; make it a label"),
        SIZE(
                "repair must insert code that the size of %s counts, but it is a fixed number; write it as the difference of"
                        + " two labels"),
        /** The entry that firmware takes when it has preloaded the arguments. */
        PRELOAD("repair must insert code in the first 256 bytes of kernel %s, which would move the entry for preloaded"
                + " arguments; pad the prologue with .p2align 8");

        private final String refusal;

        Kind(String refusal) {
            this.refusal = refusal;
        }
    }

    /**
     * What has a landing, in terms that no insertion changes.
     *
     * @param statement for an instruction, the one that wrote it
     * @param number an instruction's offset from that statement's own bytes, or the number of a pointer
     * @param name of a symbol or kernel
     */
    private record Reference(Kind kind, Anchor.Statement statement, long number, String name) {
        Reference(Kind kind, long number, String name) {
            this(kind, Anchor.Statement.SECTION_START, number, name);
        }
    }

    /**
     * @param position holds only until the next assembly
     * @param end the far end of the distance. If that is a number, an insertion before this place has moved the landing.
     */
    private record Landing(int position, long end, Anchor anchor, boolean mayLeadIntoPadding) {
        boolean matches(Landing later) {
            return anchor.matches(later.anchor, mayLeadIntoPadding);
        }
    }

    /** The landings alone, for a later attempt to compare with. It keeps neither the object nor the graphs alive. */
    static final class Snapshot {
        private final Map<Reference, Landing> landings;

        private Snapshot(Map<Reference, Landing> landings) {
            this.landings = landings;
        }
    }

    Landings(Attempt attempt) {
        this.attempt = attempt;
        for (CodeFlow flow : attempt.graphs()) {
            addBranches(flow);
            addAddresses(flow);
            addPreloadEntries(flow);
        }
        List<Distances.Pointer> pointers = attempt.transcript().distances().pointers();
        for (int i = 0; i < pointers.size(); i++) {
            long target = pointers.get(i).target();
            addPlace(new Reference(Kind.POINTER, i, ""), pointers.get(i).position(), target, isCode(target));
        }
        addSymbols();
    }

    /** Whether a short branch, or an address, may count the bytes of an insertion before this word. */
    boolean isCrossed(int word) {
        return crossed.get(word);
    }

    Snapshot snapshot() {
        return new Snapshot(landings);
    }

    /** Throws for the first landing that an insertion has moved, or has put out of sight. */
    void requireSameAs(Snapshot original) {
        Reference first = null;
        Landing earliest = null;
        for (Map.Entry<Reference, Landing> before : original.landings.entrySet()) {
            Landing now = landings.get(before.getKey());
            if (now != null && !before.getValue().matches(now) && (earliest == null || now.end < earliest.end)) {
                first = before.getKey();
                earliest = now;
            }
        }
        if (first != null && earliest != null) {
            throw new SourceError(withInsertion(refusal(first, earliest.position), earliest.end));
        }
        // A branch that has moved takes the code behind it out of sight, so those are told first.
        for (Reference reference : original.landings.keySet()) {
            boolean isInstruction = reference.kind == Kind.BRANCH || reference.kind == Kind.ADDRESS;
            int ordinal = reference.statement.ordinal();
            if (!landings.containsKey(reference) && !(isInstruction && redirected.get(ordinal))) {
                int[] positions = attempt.transcript().positions();
                throw new SourceError(refusal(
                        reference, isInstruction && ordinal < positions.length ? positions[ordinal] : Message.NOWHERE));
            }
        }
    }

    private void addBranches(CodeFlow flow) {
        DecodedCode code = flow.graph().code();
        for (Block block : flow.graph().distinctBlocks()) {
            int branch = block.last();
            Edge taken = block.edge(Edge.Kind.TAKEN);
            if (code.hasLabel(branch) && code.image().isKnown(code.word(branch))) {
                long distance = code.branchDistance(branch) + Integer.BYTES;
                int target = code.image().branchTarget(code.word(branch), distance);
                add(
                        Kind.BRANCH,
                        code.word(branch),
                        target == CodeImage.NOWHERE
                                ? code.image().distanceTo(code.word(branch)) + distance
                                : code.image().distanceTo(target));
            } else if (code.operation(branch) == Operation.ADD_TO_PC && taken != null) {
                add(
                        Kind.BRANCH,
                        code.word(branch),
                        code.image()
                                .distanceTo(code.word(flow.graph().target(taken).first())));
            }
        }
    }

    private void addAddresses(CodeFlow flow) {
        DecodedCode code = flow.graph().code();
        CodeAddresses addresses = attempt.addresses(flow);
        addresses.targets().forEach((instruction, target) -> add(Kind.ADDRESS, code.word(instruction), target));
        addresses.linkedTargets().forEach((instruction, offset) -> {
            int word = code.word(instruction);
            Anchor outside = new Anchor(Anchor.Statement.SECTION_START, offset, List.of());
            put(Kind.ADDRESS, word, new Landing(attempt.position(word), attempt.place(word), outside, false));
        });
    }

    /** The entry lies at its distance whether or not an instruction starts there. */
    private void addPreloadEntries(CodeFlow flow) {
        for (Routine routine : flow.routines()) {
            Kernel kernel = routine.kernel();
            if (kernel != null
                    && CodeFlow.hasPreloadEntry(kernel)
                    && attempt.image().entryOf(kernel) == routine.word()) {
                long second = attempt.place(routine.word()) + CodeFlow.PRELOAD_PROLOGUE_WORDS * Integer.BYTES;
                cross(routine.word(), routine.word() + CodeFlow.PRELOAD_PROLOGUE_WORDS);
                landings.put(
                        new Reference(Kind.PRELOAD, 0, kernel.name()),
                        new Landing(kernel.source().entry(), second, Anchor.of(attempt, second), true));
            }
        }
    }

    /** Functions and exported symbols. The others matter only where they are used, which is seen there. */
    private void addSymbols() {
        List<Symbol> symbols = attempt.file().symbols();
        for (int i = 0; i < symbols.size(); i++) {
            Symbol symbol = symbols.get(i);
            if (symbol.isInSection()
                    && attempt.file().sections().get(symbol.section()).has(Section.EXECUTE)
                    && (symbol.binding() != Symbol.Binding.LOCAL || symbol.type() == Symbol.Type.FUNC)) {
                int position = attempt.origins().symbol(i);
                long start = OffsetKey.of(symbol.section(), symbol.value());
                addPlace(new Reference(Kind.SYMBOL, 0, symbol.name()), position, start, true);
                addPlace(new Reference(Kind.SIZE, 0, symbol.name()), position, start + symbol.size(), true);
            }
        }
    }

    private void addPlace(Reference reference, int position, long target, boolean mayLeadIntoPadding) {
        landings.put(reference, new Landing(position, target, Anchor.of(attempt, target), mayLeadIntoPadding));
    }

    /** The target is in bytes from the first word of the image. If that is outside the code, it counts in the word's section. */
    private void add(Kind kind, int word, long target) {
        CodeImage image = attempt.image();
        int targetWord = image.wordAt(0, target & -Integer.BYTES);
        int near = targetWord == CodeImage.NOWHERE ? word : targetWord;
        long nearPlace = attempt.place(near);
        Anchor anchor = Anchor.of(
                attempt, OffsetKey.section(nearPlace), OffsetKey.offset(nearPlace) + target - image.distanceTo(near));
        cross(word, near);
        boolean runs = kind == Kind.BRANCH || attempt.flowAt(targetWord) != null;
        put(kind, word, new Landing(attempt.position(word), Math.max(attempt.place(word), nearPlace), anchor, runs));
    }

    private void put(Kind kind, int word, Landing landing) {
        Transcript transcript = attempt.transcript();
        int entry = transcript.at(attempt.place(word));
        PlannedLine line = entry < 0 ? null : transcript.line(entry);
        if (entry < 0) {
            Anchor inData = Anchor.of(attempt, attempt.place(word));
            landings.put(new Reference(kind, inData.statement(), inData.offset(), ""), landing);
        } else if (transcript.isInserted(entry)) {
            return;
        } else if (line != null && line.target() != null) {
            redirected.set(transcript.ordinal(entry));
        } else {
            Anchor.Statement own = Anchor.Statement.instruction(transcript.ordinal(entry));
            landings.put(new Reference(kind, own, 0, ""), landing);
        }
    }

    private boolean isCode(long place) {
        return attempt.flowAt(attempt.word(place)) != null;
    }

    private void cross(int one, int other) {
        if (Math.abs(one - other) <= SHORT_WORDS) {
            crossed.set(Math.min(one, other), Math.max(one, other) + 1);
        }
    }

    private static Message refusal(Reference reference, int position) {
        return Message.error(position, reference.kind.refusal.replace("%s", Printable.quote(reference.name)));
    }

    /** Adds a note at the last insertion that starts before a place, or there. */
    private Message withInsertion(Message message, long place) {
        Transcript transcript = attempt.transcript();
        int entry = transcript.from(place + 1) - 1;
        while (entry >= 0 && !transcript.isInserted(entry)) {
            entry--;
        }
        PlannedLine line = entry < 0 ? null : transcript.line(entry);
        return line == null
                ? message
                : message.withNote(
                        transcript.position(transcript.place(entry)), "repair inserts '" + line.text() + "' here");
    }
}
