package org.gfxas.flow.timing;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Counter;

/**
 * Waits and padding that an analysis takes to be weaker than they are written, or gone. Advice starts with all of them gone,
 * and puts back what the analyses then miss.
 */
public final class Revision {
    private final BitSet changed = new BitSet();
    private final BitSet removed = new BitSet();
    private final Map<Integer, Remedy> replacements = new HashMap<>();
    private final BitSet filling = new BitSet();
    private int version;

    public boolean changes(int instruction) {
        return version != 0 && changed.get(instruction);
    }

    public boolean removes(int instruction) {
        return version != 0 && removed.get(instruction);
    }

    /** What stands in the place of an instruction that it changes. */
    public Remedy replacement(int instruction) {
        return replacements.getOrDefault(instruction, Remedy.NONE);
    }

    /** The instructions that it changes, in order. */
    public int[] instructions() {
        return changed.stream().toArray();
    }

    /** Differs after each change. */
    public int version() {
        return version;
    }

    public void replace(int instruction, Remedy replacement) {
        changed.set(instruction);
        removed.set(instruction, replacement.isEmpty());
        replacements.put(instruction, replacement);
        version++;
    }

    /** An edit further up may shorten the filling of an alignment, so that is gone for good. */
    public void removeFilling(int instruction) {
        replace(instruction, Remedy.NONE);
        filling.set(instruction);
    }

    public boolean isFilling(int instruction) {
        return filling.get(instruction);
    }

    /** Takes an instruction as it is written again. */
    public void restore(int instruction) {
        if (changes(instruction) && !isFilling(instruction)) {
            changed.clear(instruction);
            removed.clear(instruction);
            version++;
        }
    }

    /** Makes an instruction do at least this, which must be no more than it does as it is written. */
    public void require(DecodedCode code, int instruction, Remedy least) {
        if (changes(instruction)
                && !isFilling(instruction)
                && !replacement(instruction).covers(least)) {
            replace(instruction, replacement(instruction).max(least));
            if (replacement(instruction).covers(Remedy.givenBy(code, instruction))) {
                restore(instruction);
            }
        }
    }

    public void require(DecodedCode code, int instruction, Counter counter, int value) {
        require(code, instruction, Remedy.ofWaits(Map.of(counter, value)));
    }
}
