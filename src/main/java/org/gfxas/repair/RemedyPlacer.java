package org.gfxas.repair;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Operation;

/**
 * Puts the remedies of one analysis in the plan, each directly before its instruction.
 *
 * <p>Nothing may go inside one of the {@link Sequences}, or between an {@code s_getpc_b64} and the end of its block if that
 * code is fixed. There a remedy is hoisted to the start. The next assembly shows whether it still serves: if the instruction
 * comes too soon again, the source is refused.
 */
final class RemedyPlacer {
    private final Plan plan;

    /** The ordinals of the instructions whose remedy has been hoisted. */
    private final BitSet hoisted = new BitSet();

    /** A large source needs the same few remedies again and again. */
    private final Map<Remedy, List<String>> spellings = new HashMap<>();

    RemedyPlacer(Plan plan) {
        this.plan = plan;
    }

    /** Returns whether the plan has grown. A fault with no remedy is left to the checks. */
    boolean add(Attempt attempt, Sequences sequences, FixedRegions fixed, CodeFlow flow, List<TimingFault> faults) {
        DecodedCode code = flow.graph().code();
        Transcript transcript = attempt.transcript();
        Map<Integer, Remedy> byEntry = new LinkedHashMap<>();
        for (TimingFault fault : faults) {
            if (!spell(fault.remedy(), code).isEmpty()) {
                int word = siteFor(fault, attempt, sequences, fixed, code);
                int entry = transcript.at(attempt.place(word));
                Remedy remedy = movedUp(fault, word, code);
                Remedy other = byEntry.get(entry);
                byEntry.put(entry, other == null ? remedy : merge(other, remedy));
            }
        }
        for (Map.Entry<Integer, Remedy> site : byEntry.entrySet()) {
            List<PlannedLine> lines = new ArrayList<>();
            for (String text : spell(site.getValue(), code)) {
                lines.add(PlannedLine.instruction(text));
            }
            plan.insertBefore(transcript.ordinal(site.getKey()), attempt.line(site.getKey(), plan), lines);
        }
        return !byEntry.isEmpty();
    }

    /** The word of the instruction before which the remedy goes. */
    private int siteFor(TimingFault fault, Attempt attempt, Sequences sequences, FixedRegions fixed, DecodedCode code) {
        int word = code.word(fault.instruction());
        int entry = attempt.transcript().at(attempt.place(word));
        if (entry < 0) {
            throw refusal(fault, attempt, code, "an instruction in the middle of data; start a line of .long with it");
        }
        int ordinal = attempt.transcript().ordinal(entry);
        int start = sequences.start(fixed.hoistFrom(word));
        int beforeHint = sequences.followsHint(start) && !sequences.isInside(start - 1) ? start - 1 : start;
        if (beforeHint == word && !fixed.contains(word)) {
            return word;
        }
        boolean tried = hoisted.get(ordinal);
        hoisted.set(ordinal);
        if (!tried && !fixed.contains(beforeHint) && canHoist(beforeHint, attempt)) {
            return beforeHint;
        } else if (fixed.contains(word) || fixed.contains(start)) {
            FixedRegions.Region region = fixed.around(fixed.contains(word) ? word : start);
            throw new SourceError(
                    region.withCause(refusal(fault, attempt, code, "this instruction, since " + region.obstacle())
                            .message()));
        } else if (start == word) {
            return word;
        }
        boolean address = code.operation(code.at(start)) == Operation.GET_PC;
        String obstacle = address
                ? "this instruction, since a literal counts the bytes back to its " + code.mnemonic(code.at(start))
                        + "; add that line and correct the offsets, or move the instruction out of the sequence"
                : "this instruction, since it is inside a clause; end the clause before it";
        throw new SourceError(refusal(fault, attempt, code, obstacle)
                .message()
                .withNote(
                        attempt.transcript().position(attempt.place(start)),
                        "the " + (address ? "sequence" : "clause") + " starts here"));
    }

    private static boolean canHoist(int site, Attempt attempt) {
        long place = attempt.place(site);
        return attempt.transcript().at(place) >= 0 && attempt.repairs(place);
    }

    /** A wait that moves up past operations on its counter has that many fewer behind the one that it is for. */
    private static Remedy movedUp(TimingFault fault, int site, DecodedCode code) {
        Remedy remedy = fault.remedy();
        int own = code.word(fault.instruction());
        if (site == own) {
            return remedy;
        }
        Map<Counter, Integer> waits = new EnumMap<>(Counter.class);
        for (Map.Entry<Counter, Integer> wait : remedy.waits().entrySet()) {
            int value = wait.getValue();
            for (int word = site; word < own && value > 0; word++) {
                boolean bumps = code.at(word) != DecodedCode.NONE
                        && (code.counters(code.at(word)) & wait.getKey().bit()) != 0;
                value -= bumps ? 1 : 0;
            }
            waits.put(wait.getKey(), value);
        }
        return new Remedy(waits, remedy.lines(), remedy.waitStates());
    }

    /** The second was found as if the first were in place, so their wait states add up. */
    private static Remedy merge(Remedy first, Remedy second) {
        List<String> lines = new ArrayList<>(first.lines());
        lines.addAll(second.lines());
        return new Remedy(first.max(second).waits(), lines, first.waitStates() + second.waitStates());
    }

    private List<String> spell(Remedy remedy, DecodedCode code) {
        List<String> lines = spellings.get(remedy);
        if (lines == null) {
            lines = remedy.spell(code.set().waits());
            spellings.put(remedy, lines);
        }
        return lines;
    }

    private SourceError refusal(TimingFault fault, Attempt attempt, DecodedCode code, String obstacle) {
        Transcript transcript = attempt.transcript();
        int position = transcript.position(attempt.place(code.word(fault.instruction())));
        String lines = fault.remedy().describe(code.set().waits());
        return new SourceError(Message.error(position, "repair cannot put " + lines + " before " + obstacle)
                .withNote(new Message.Note(position, null, fault.cause().problem(code))));
    }
}
