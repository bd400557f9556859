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
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Operation;

/**
 * Puts the remedies of one analysis in the plan, each directly before its instruction, or after it if the cause says so.
 *
 * <p>Nothing may go inside one of the {@link Sequences}, or between an {@code s_getpc_b64} and the end of its block if that
 * code is fixed. There a remedy is hoisted to the start. The next assembly shows whether it still serves: if the instruction
 * comes too soon again, the source is refused.
 */
final class RemedyPlacer {
    private final Plan plan;
    private final Insertions insertions;

    /** The ordinals of the instructions whose remedy has been hoisted. */
    private final BitSet hoisted = new BitSet();

    /** A large source needs the same few remedies again and again. */
    private final Map<Remedy, List<String>> spellings = new HashMap<>();

    /** Before an entry of the transcript, or after it. */
    private record Site(int entry, boolean isAfter) {}

    RemedyPlacer(Plan plan, Insertions insertions) {
        this.plan = plan;
        this.insertions = insertions;
    }

    /** Returns whether the plan has grown. A fault with no remedy is left to the checks. */
    boolean add(Attempt attempt, Sequences sequences, FixedRegions fixed, CodeFlow flow, List<TimingFault> faults) {
        DecodedCode code = flow.graph().code();
        Transcript transcript = attempt.transcript();
        Map<Site, Remedy> remedies = new LinkedHashMap<>();
        Map<Site, List<TimingFault>> cured = new HashMap<>();
        for (TimingFault fault : faults) {
            if (!spell(fault.remedy(), code).isEmpty()) {
                boolean isAfter = fault.cause().isCuredAfter();
                int word = isAfter
                        ? requireRoomAfter(fault, attempt, sequences, fixed, code)
                        : siteFor(fault, attempt, sequences, fixed, code);
                Site site = new Site(transcript.at(attempt.place(word)), isAfter);
                remedies.merge(site, movedUp(fault, word, code), RemedyPlacer::merge);
                if (insertions.isWanted()) {
                    cured.computeIfAbsent(site, key -> new ArrayList<>()).add(fault);
                }
            }
        }
        for (Map.Entry<Site, Remedy> remedy : remedies.entrySet()) {
            Site site = remedy.getKey();
            List<PlannedLine> lines = new ArrayList<>();
            for (String text : spell(remedy.getValue(), code)) {
                lines.add(PlannedLine.instruction(text));
            }
            if (site.isAfter) {
                plan.insertAfter(attempt.line(site.entry, plan), lines);
            } else {
                plan.insertBefore(transcript.ordinal(site.entry), attempt.line(site.entry, plan), lines);
            }
            if (cured.containsKey(site)) {
                explain(site, lines, cured.get(site), attempt, code);
            }
        }
        return !remedies.isEmpty();
    }

    /** The first fault is the reason. Notes give its origin, and the other faults that the same lines cure. */
    private void explain(
            Site site, List<PlannedLine> lines, List<TimingFault> faults, Attempt attempt, DecodedCode code) {
        List<Insertions.Reason> notes = new ArrayList<>();
        for (int i = 0; i < faults.size(); i++) {
            TimingFault.Cause cause = faults.get(i).cause();
            if (i > 0) {
                addNote(notes, code.word(faults.get(i).instruction()), cause.problem(code), attempt);
            }
            if (cause.origin() != DecodedCode.NONE) {
                addNote(notes, code.word(cause.origin()), cause.beginning(code), attempt);
            }
        }
        Text reason = faults.get(0).cause().problem(code);
        insertions.add(attempt.transcript().ordinal(site.entry), site.isAfter, lines, reason, notes);
    }

    /** An instruction in the middle of data has no ordinal, and gets none. */
    private static void addNote(List<Insertions.Reason> notes, int word, Text text, Attempt attempt) {
        int entry = attempt.transcript().at(attempt.place(word));
        if (entry >= 0) {
            notes.add(new Insertions.Reason(attempt.transcript().ordinal(entry), text));
        }
    }

    /** Returns the instruction's word. What must follow an instruction cannot be hoisted. */
    private int requireRoomAfter(
            TimingFault fault, Attempt attempt, Sequences sequences, FixedRegions fixed, DecodedCode code) {
        int word = code.word(fault.instruction());
        int next = code.end(fault.instruction());
        long place = attempt.place(word);
        int entry = attempt.transcript().at(place);
        if (entry < 0 || attempt.transcript().end(entry) != place + (long) (next - word) * Integer.BYTES) {
            throw refusal(fault, attempt, code, "an instruction in the middle of data; give it a line of its own");
        } else if (fixed.contains(word) || fixed.contains(next)) {
            throw refusal(fault, attempt, code, fixed.around(fixed.contains(word) ? word : next));
        } else if (sequences.isInside(next)) {
            throw refusal(
                    fault,
                    attempt,
                    code,
                    "this instruction, since it is inside a clause or the sum of an address; move it out");
        }
        return word;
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
            throw refusal(fault, attempt, code, fixed.around(fixed.contains(word) ? word : start));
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

    private SourceError refusal(TimingFault fault, Attempt attempt, DecodedCode code, FixedRegions.Region region) {
        return new SourceError(
                region.withCause(refusal(fault, attempt, code, "this instruction, since " + region.obstacle())
                        .message()));
    }

    private SourceError refusal(TimingFault fault, Attempt attempt, DecodedCode code, String obstacle) {
        Transcript transcript = attempt.transcript();
        int position = transcript.position(attempt.place(code.word(fault.instruction())));
        String lines = fault.remedy().describe(code.set().waits());
        String side = fault.cause().isCuredAfter() ? " after " : " before ";
        return new SourceError(Message.error(position, "repair cannot put " + lines + side + obstacle)
                .withNote(new Message.Note(position, null, fault.cause().problem(code))));
    }
}
