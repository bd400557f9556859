package org.gfxas.isa;

import java.util.List;

/**
 * One row of hazards.tbl, less its instructions: each form knows its own {@link HazardRoles}.
 *
 * @param number its place among the rows of the set, and so its bit in a mask of rows
 * @param demand what the rule needs, in words, for a row that has no distance
 * @param circumstance what a message adds after it has named both instructions
 * @param processors the only ones of the set that it holds for; empty for all
 * @param waveSize the only one that it holds for, or 0
 * @param after the number of the step or mark that it goes on from, or {@link #NONE}
 * @param conditions its {@link HazardCondition}s
 * @param unit what its distance counts, in the singular; empty if no distance is enough
 * @param needs the distance, by the passes of the first instruction
 * @param curingWaits the {@link Counter}s, as bits, for which a wait for 0 ends the hazard
 * @param repairWaits those that a repair waits for
 * @param spareLine what a repair takes in the place of a line whose register a bank would move
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record HazardRow(
        int number,
        String rule,
        Grade grade,
        String demand,
        String circumstance,
        List<String> processors,
        int waveSize,
        int after,
        int conditions,
        String unit,
        int[] needs,
        int curingWaits,
        int repairWaits,
        List<String> repairLines,
        String spareLine) {
    public static final int NONE = -1;
    public static final int MOST_PASSES = 16;

    /** The unit to which every instruction adds. */
    public static final String WAIT_STATE = "wait state";

    /** In a line of a repair, it stands for the first VGPR that the second instruction reads. */
    public static final String SOURCE = "$";

    public enum Grade {
        /** The sources that know of it demand it. */
        AGREED,
        /** Only some do. */
        STRICT,
        /** Agreed where xnack is on, and strict where the target leaves it open. */
        XNACK,
        /** No fault, but the start of one that takes three instructions or more. */
        STEP,
        /** No fault: it remembers scalar registers for other rows. */
        MARK
    }

    public long bit() {
        return 1L << number;
    }

    public boolean has(HazardCondition condition) {
        return (conditions & condition.bit()) != 0;
    }

    public boolean hasDistance() {
        return !unit.isEmpty();
    }

    /** Whether one instruction is at fault by itself, so that nothing put before it helps. */
    public boolean isLone() {
        return has(HazardCondition.ALONE);
    }
}
