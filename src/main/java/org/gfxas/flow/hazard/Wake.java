package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Proviso;

/**
 * What the instructions before a block leave behind, on any path to it.
 *
 * @param marks the registers that each mark of the {@link Rulebook} remembers, in the order of their rows
 */
record Wake(List<Threat> threats, List<ScalarSet> marks) {
    /**
     * This very object if the other adds nothing. A threat adds nothing where a like one is at least as near, so their
     * number depends on the registers and the distances, and not on how many paths meet.
     */
    @SuppressWarnings("ReferenceEquality") // That is how a join says that nothing changed.
    Wake join(Wake other, DecodedCode code, Rulebook book) {
        List<Threat> all = threats;
        for (Threat arriving : other.threats) {
            long news = arriving.rows & ~coveredRows(arriving, code, book);
            if (news != 0) {
                all = all == threats ? new ArrayList<>(threats) : all;
                Threat added = arriving.copy();
                added.rows = news;
                all.add(added);
            }
        }
        List<ScalarSet> marked = marks;
        for (int i = 0; i < marks.size(); i++) {
            ScalarSet more = marks.get(i).with(other.marks.get(i));
            if (more != marks.get(i)) {
                marked = marked == marks ? new ArrayList<>(marks) : marked;
                marked.set(i, more);
            }
        }
        return all == threats && marked == marks ? this : new Wake(all, marked);
    }

    private long coveredRows(Threat arriving, DecodedCode code, Rulebook book) {
        long covered = 0;
        for (int i = 0; i < threats.size(); i++) {
            Threat known = threats.get(i);
            if (known.access == arriving.access
                    && known.distance <= arriving.distance
                    && known.partner == arriving.partner
                    && known.passes == arriving.passes
                    && (known.superseded & ~arriving.superseded) == 0
                    && known.call == arriving.call) {
                boolean sameForm = code.formId(known.instruction) == code.formId(arriving.instruction);
                covered |= sameForm ? known.rows : known.rows & ~book.with(Proviso.OTHER_OPCODE);
            }
        }
        return covered;
    }
}
