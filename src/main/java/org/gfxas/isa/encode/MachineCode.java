package org.gfxas.isa.encode;

import java.util.Objects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.jspecify.annotations.Nullable;

/** One encoded instruction. The encoder refills the same object for each. */
public final class MachineCode {
    final int[] words = new int[Encoding.MOST_WORDS];
    int wordCount;
    int waveSize;

    @Nullable
    Fixup fixup;

    @Nullable
    Form form;

    @Nullable
    Form secondForm;

    boolean forcedLiteral;
    int nextFreeVgpr;
    int nextFreeSgpr;
    int nextFreeAgpr;

    private final InstructionSet set;

    MachineCode(InstructionSet set) {
        this.set = set;
    }

    public InstructionSet set() {
        return set;
    }

    public int waveSize() {
        return waveSize;
    }

    public int wordCount() {
        return wordCount;
    }

    /** Words are stored little-endian, in this order. */
    public int word(int index) {
        return words[index];
    }

    /** A copy of the words, padded with zeros to {@link Encoding#MOST_WORDS}. */
    public int[] words() {
        return words.clone();
    }

    public Form form() {
        return Objects.requireNonNull(form);
    }

    /** The second half of a dual instruction. */
    public @Nullable Form secondForm() {
        return secondForm;
    }

    /** Whether the literal was written with {@code lit()} or {@code lit64()}. */
    public boolean forcedLiteral() {
        return forcedLiteral;
    }

    public @Nullable Fixup fixup() {
        return fixup;
    }

    /** One more than the highest VGPR that the operands name; 0 if they name none. */
    public int nextFreeVgpr() {
        return nextFreeVgpr;
    }

    public int nextFreeSgpr() {
        return nextFreeSgpr;
    }

    public int nextFreeAgpr() {
        return nextFreeAgpr;
    }
}
