package org.gfxas.assemble.object;

import java.util.Arrays;
import org.gfxas.kernel.InstructionTable;
import org.jspecify.annotations.Nullable;

/** Bytes of a section that follow one another, then perhaps a {@link Gap}. */
final class Fragment {
    private static final byte[] NO_BYTES = {};
    private static final int[] NO_INTS = {};
    private static final int LEAST_GROWTH = 16;

    /** Doubling a section of the largest size would take half of a small heap. */
    private static final int MOST_GROWTH = 32 << 20;

    final SourceSection section;

    /** The fragments of one run lie at known distances from each other. */
    final int run;

    /** The offset in the run or, after layout, in the section. */
    long start;

    /** It has been through a layout, so {@link #start} counts from the start of the section. */
    boolean placed;

    /** The alignments in its run so far, whether or not they took any bytes. */
    int alignments;

    byte[] bytes = NO_BYTES;
    int size;

    @Nullable
    Gap gap;

    long gapSize;

    /** Two numbers for each instruction: its {@link InstructionTable#tag}, and its position. */
    int[] instructions = NO_INTS;

    int instructionInts;

    Fragment(SourceSection section, int run, long start) {
        this.section = section;
        this.run = run;
        this.start = start;
    }

    /** The offset at which the gap starts. */
    long end() {
        return start + size;
    }

    /** Adds zeros, and returns the offset of the first. */
    int extend(int count) {
        int at = size;
        size = at + count;
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size, at + Math.min(at + LEAST_GROWTH, MOST_GROWTH)));
        }
        return at;
    }

    void putWord(int at, int word) {
        byte[] target = bytes;
        target[at] = (byte) word;
        target[at + 1] = (byte) (word >> 8);
        target[at + 2] = (byte) (word >> 16);
        target[at + 3] = (byte) (word >> 24);
    }

    /** Marks an offset at which an error has left bytes out, or wrong. */
    void addHole(long offset) {
        section.holes.add(new FragmentOffset(this, offset, section.position));
    }

    void noteInstruction(int tag, int position) {
        if (instructionInts == instructions.length) {
            instructions = Arrays.copyOf(instructions, Math.max(8, instructionInts * 2));
        }
        instructions[instructionInts++] = tag;
        instructions[instructionInts++] = position;
    }
}
