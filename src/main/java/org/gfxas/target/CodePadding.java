package org.gfxas.target;

import java.util.Optional;

/**
 * What follows the last instruction of a section, so that the prefetch of instructions stays in mapped code.
 *
 * @param line the bytes of a cache line, to which it first aligns
 * @param lines how many more it fills
 * @param word the instruction that it repeats
 */
public record CodePadding(int line, int lines, int word) {
    private static final int S_NOP = 0xbf800000;
    private static final int S_CODE_END = 0xbf9f0000;

    /** Empty for a processor that needs none. */
    public static Optional<CodePadding> of(Processor processor) {
        if (processor.has(Feature.FAR_CODE_FETCH)) {
            return Optional.of(new CodePadding(64, 16, S_NOP));
        }
        int line = processor.has(Feature.INSTRUCTION_PREFETCH) ? 128 : 64;
        return processor.has(Feature.CODE_END) ? Optional.of(new CodePadding(line, 3, S_CODE_END)) : Optional.empty();
    }

    public int words() {
        return line * lines / Integer.BYTES;
    }
}
