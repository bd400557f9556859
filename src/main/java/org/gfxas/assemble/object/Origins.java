package org.gfxas.assemble.object;

import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.kernel.InstructionPositions;

/**
 * Leads from the parts of an object back to the source. Sections, symbols and relocations are named by their indexes in
 * the object. Each answer is a position, or {@link Message#NOWHERE}.
 */
public final class Origins implements InstructionPositions {
    /** For each section, pairs of a key and a position, in the order of the offsets. */
    private final int[][] instructions;

    private final int[] instructionCounts;
    private final int[][] relocations;
    private final int[] symbols;

    Origins(List<SourceSection> sections, int[][] relocations, int[] symbols) {
        this.instructions = new int[sections.size()][];
        this.instructionCounts = new int[sections.size()];
        this.relocations = relocations;
        this.symbols = symbols;
        for (SourceSection section : sections) {
            gather(section);
        }
    }

    /** An instruction's offset, with its wave size in the lowest bit. */
    static int key(int offset, boolean wave32) {
        return offset << 1 | (wave32 ? 1 : 0);
    }

    /** The instruction that starts at this offset. Words written as data have none. */
    @Override
    public int instruction(int section, long offset) {
        int found = find(section, offset);
        return found < 0 ? Message.NOWHERE : instructions[section][2 * found + 1];
    }

    /** The wave size that the instruction at this offset was assembled for, or 0 if none starts there. */
    public int waveSize(int section, long offset) {
        int found = find(section, offset);
        if (found < 0) {
            return 0;
        }
        return (instructions[section][2 * found] & 1) != 0 ? 32 : 64;
    }

    public int instructionCount(int section) {
        return section < instructionCounts.length ? instructionCounts[section] : 0;
    }

    /** The offset of a section's instruction, by its rank there. */
    public int instructionOffset(int section, int rank) {
        return instructions[section][2 * rank] >>> 1;
    }

    /** The symbol's definition or, if it has none, its first use. */
    public int symbol(int index) {
        return index >= 0 && index < symbols.length ? symbols[index] : Message.NOWHERE;
    }

    /** The expression behind a section's relocation. */
    public int relocation(int section, int index) {
        return section < relocations.length && index < relocations[section].length
                ? relocations[section][index]
                : Message.NOWHERE;
    }

    private int find(int section, long offset) {
        int low = 0;
        int high = instructionCount(section) - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int at = instructionOffset(section, middle);
            if (at == offset) {
                return middle;
            } else if (at < offset) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    private void gather(SourceSection section) {
        List<Fragment> fragments = section.fragments();
        int total = 0;
        for (Fragment fragment : fragments) {
            total += fragment.instructionInts;
        }
        instructionCounts[section.index] = total / 2;
        boolean allInFirst = total == fragments.get(0).instructionInts;
        instructions[section.index] = allInFirst ? fragments.get(0).instructions : join(fragments, total);
    }

    private static int[] join(List<Fragment> fragments, int total) {
        int[] all = new int[total];
        int size = 0;
        for (Fragment fragment : fragments) {
            int shift = key((int) fragment.start, false);
            for (int i = 0; i < fragment.instructionInts; i += 2) {
                all[size++] = fragment.instructions[i] + shift;
                all[size++] = fragment.instructions[i + 1];
            }
        }
        return all;
    }
}
