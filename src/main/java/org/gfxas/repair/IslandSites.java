package org.gfxas.repair;

import org.gfxas.assemble.amend.Transcript;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;
import org.jspecify.annotations.Nullable;

/** Chooses where in an attempt an island of jumps can stand with the least harm. */
record IslandSites(Attempt attempt, Sequences sequences, FixedRegions fixed, Landings landings) {
    /** How many instructions from a branch a site still counts as beside it. */
    private static final int BESIDE = 256;

    /** From the best down. */
    enum Merit {
        /** After an instruction that does not run on, so that nothing has to step over it. */
        FREE,
        /** It costs one jump, outside any short loop. */
        QUIET,
        CROSSED
    }

    /** Before an entry's group, or after it if the site is free. */
    record Site(int entry, long place, Merit merit) {}

    /** The best site past one place and up to another, in either direction. Of equals it is the farthest. */
    @Nullable
    Site best(long from, long to) {
        Transcript transcript = attempt.transcript();
        int first = transcript.from(Math.min(from + 1, to));
        int end = transcript.from(Math.max(from, to + 1));
        Site best = null;
        for (int i = 0; i < end - first && (best == null || best.merit != Merit.FREE); i++) {
            Site site = at(from < to ? end - 1 - i : first + i);
            if (site != null && site.place != from && (best == null || site.merit.compareTo(best.merit) < 0)) {
                best = site;
            }
        }
        return best;
    }

    /** The site that is nearest to a branch, within its function. */
    @Nullable
    Site beside(int branch) {
        Transcript transcript = attempt.transcript();
        for (int distance = 0; distance < BESIDE; distance++) {
            for (int entry : new int[] {branch - distance, branch + distance}) {
                Site site = entry >= 0 && entry < transcript.count() ? at(entry) : null;
                if (site != null && attempt.inOneFunction(transcript.place(entry), transcript.place(branch))) {
                    return site;
                }
            }
        }
        return null;
    }

    private @Nullable Site at(int entry) {
        Transcript transcript = attempt.transcript();
        long place = transcript.place(entry);
        int word = attempt.word(place);
        CodeFlow flow = attempt.flowAt(word);
        if (flow == null || !attempt.repairs(place) || sequences.isInside(word) || fixed.contains(word)) {
            return null;
        }
        DecodedCode code = flow.graph().code();
        int instruction = code.at(word);
        int next = code.end(instruction);
        boolean jumps = isJump(code, word);
        if (jumps && transcript.isInserted(entry)) {
            return new Site(entry, transcript.end(entry), Merit.FREE);
        }
        // Jumps in a row may be a table that the hardware or another file enters by an index.
        if (jumps && (isJump(code, next) || isJump(code, word - 1))) {
            return null;
        } else if ((jumps || code.operation(instruction) == Operation.END)
                && transcript.end(entry) == attempt.place(next - 1) + Integer.BYTES
                && transcript.startsGroup(entry + 1)
                && !fixed.contains(next)
                && !landings.isCrossed(next)) {
            return new Site(entry, transcript.end(entry), Merit.FREE);
        } else if (!transcript.startsGroup(entry) || sequences.followsHint(word)) {
            return null;
        }
        return new Site(entry, place, landings.isCrossed(word) ? Merit.CROSSED : Merit.QUIET);
    }

    private static boolean isJump(DecodedCode code, int word) {
        return word >= 0 && code.at(word) != DecodedCode.NONE && code.operation(code.at(word)) == Operation.JUMP;
    }
}
