package org.gfxas.repair;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.object.Distances.FarBranch;
import org.gfxas.diagnostic.SourceError;

/**
 * Jumps through registers, for the branch that must cross more than its reach of data, where no island can stand:
 *
 * <pre>
 *   s_cselect_b32 s2, 1, 0           // keeps scc, if the target reads it
 *   s_getpc_b64 s[0:1]
 * here:
 *   s_add_u32 s0, s0, far-here
 *   s_addc_u32 s1, s1, 0
 *   s_cmp_lg_u32 s2, 0               // gives it back
 *   s_setpc_b64 s[0:1]
 * </pre>
 *
 * A jump takes the lowest SGPRs that are dead at its target. They may lie past the kernel's count, since a count that is
 * derived grows with them. So whether the kernel has them is asked only of the next attempt.
 */
final class LongJumps {
    /** By their last lines. */
    private final IdentityHashMap<PlannedLine, LongJump> jumps = new IdentityHashMap<>();

    /** By kernel, how many SGPRs the source itself names. */
    private final Map<String, Integer> namedBySource = new HashMap<>();

    private static final class LongJump {
        final List<PlannedLine> instructions = new ArrayList<>();
        final String distance;
        final boolean forward;
        final boolean keepsScc;

        /** The ordinal of the branch that it serves, since a position does not outlast its assembly. */
        final int branch;

        final String tooFar;

        /** An aligned pair, and then the one for {@code scc} if it keeps that. */
        List<Integer> registers = List.of();

        LongJump(String distance, boolean forward, boolean keepsScc, int branch, String tooFar) {
            this.distance = distance;
            this.forward = forward;
            this.keepsScc = keepsScc;
            this.branch = branch;
            this.tooFar = tooFar;
        }

        List<String> spell() {
            int low = registers.get(0);
            int high = registers.get(1);
            List<String> lines = new ArrayList<>(List.of(
                    "s_getpc_b64 s[" + low + ":" + high + "]",
                    "s_add_u32 s" + low + ", s" + low + ", " + distance,
                    "s_addc_u32 s" + high + ", s" + high + (forward ? ", 0" : ", -1")));
            if (keepsScc) {
                lines.add(0, "s_cselect_b32 s" + registers.get(2) + ", 1, 0");
                lines.add("s_cmp_lg_u32 s" + registers.get(2) + ", 0");
            }
            lines.add("s_setpc_b64 s[" + low + ":" + high + "]");
            return lines;
        }
    }

    /** The lines of a jump to the label of a branch's target. They define another label, {@code here}. */
    List<PlannedLine> plan(FarBranch branch, String target, String here, Attempt attempt) {
        int word = attempt.word(branch.place());
        Transcript transcript = attempt.transcript();
        LongJump jump = new LongJump(
                target + "-" + here,
                branch.target() > branch.place(),
                registersOf(attempt).needsScc(word),
                transcript.ordinal(transcript.at(branch.place())),
                branch.error().text());
        choose(jump, word, attempt);
        jump.spell().forEach(text -> jump.instructions.add(PlannedLine.instruction(text)));
        jumps.put(jump.instructions.get(jump.instructions.size() - 1), jump);
        List<PlannedLine> lines = new ArrayList<>(jump.instructions);
        lines.add(jump.keepsScc ? 2 : 1, PlannedLine.label(here));
        return lines;
    }

    /**
     * Makes sure that each jump's registers are allocated and still dead: a source that picks
     * its own registers by the count so far picks others now. Returns whether a jump has been changed.
     */
    boolean update(Attempt attempt) {
        boolean changed = false;
        Transcript transcript = attempt.transcript();
        for (int entry = 0; !jumps.isEmpty() && entry < transcript.count(); entry++) {
            LongJump jump = jumps.get(transcript.line(entry));
            if (jump != null) {
                changed |= update(jump, attempt.word(transcript.place(entry)), attempt);
            }
        }
        return changed;
    }

    private boolean update(LongJump jump, int word, Attempt attempt) {
        FreeRegisters registers = registersOf(attempt);
        if (jump.registers.stream().anyMatch(sgpr -> registers.isLive(word, sgpr))) {
            choose(jump, word, attempt);
            List<String> texts = jump.spell();
            for (int line = 0; line < texts.size(); line++) {
                jump.instructions.get(line).reword(texts.get(line));
            }
            return true;
        } else if (Collections.max(jump.registers) >= registers.allocated(word)) {
            throw refusal(jump, attempt);
        }
        return false;
    }

    private void choose(LongJump jump, int word, Attempt attempt) {
        List<Integer> dead = registersOf(attempt).dead(word);
        int needed = jump.keepsScc ? 3 : 2;
        for (int i = 0; dead.size() >= needed && i + 1 < dead.size(); i++) {
            int low = dead.get(i);
            if (low % 2 == 0 && dead.get(i + 1) == low + 1) {
                jump.registers =
                        jump.keepsScc ? List.of(low, low + 1, dead.get(i == 0 ? 2 : 0)) : List.of(low, low + 1);
                return;
            }
        }
        throw refusal(jump, attempt);
    }

    private FreeRegisters registersOf(Attempt attempt) {
        return attempt.freeRegisters(namedBySource);
    }

    private static SourceError refusal(LongJump jump, Attempt attempt) {
        return new SourceError(
                attempt.transcript().positions()[jump.branch],
                jump.tooFar + "; repair finds no place for a jump on the way, and no "
                        + (jump.keepsScc ? "three" : "two")
                        + " SGPRs that are allocated and free at the target; allocate more, or move the data or the"
                        + " unrepaired code between them away");
    }
}
