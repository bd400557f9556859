package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.HazardCondition;

/**
 * What the instructions before a block leave behind, on any path to it.
 *
 * @param marks the registers that each mark of the {@link ActiveRows} remembers, in the order of their rows
 */
record HazardState(List<Producer> producers, List<ScalarSet> marks) {
    /**
     * This very object if the other adds nothing. A producer adds nothing where a like one is at least as near, so their
     * number depends on the registers and the distances, and not on how many paths meet.
     */
    @SuppressWarnings("ReferenceEquality") // That is how a join says that nothing changed.
    HazardState join(HazardState other, DecodedCode code, ActiveRows active) {
        List<Producer> all = producers;
        for (Producer arriving : other.producers) {
            long news = arriving.rows & ~coveredRows(arriving, code, active);
            if (news != 0) {
                all = all == producers ? new ArrayList<>(producers) : all;
                Producer added = arriving.copy();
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
        return all == producers && marked == marks ? this : new HazardState(all, marked);
    }

    private long coveredRows(Producer arriving, DecodedCode code, ActiveRows active) {
        long covered = 0;
        for (int i = 0; i < producers.size(); i++) {
            Producer known = producers.get(i);
            if (known.access == arriving.access
                    && known.isAsNearAs(arriving)
                    && known.partner == arriving.partner
                    && known.passes == arriving.passes
                    && (known.superseded & ~arriving.superseded) == 0) {
                boolean sameForm = code.formId(known.instruction) == code.formId(arriving.instruction);
                covered |= sameForm ? known.rows : known.rows & ~active.with(HazardCondition.OTHER_OPCODE);
            }
        }
        return covered;
    }
}
