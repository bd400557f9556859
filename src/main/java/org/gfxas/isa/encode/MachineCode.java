package org.gfxas.isa.encode;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.IgnoredBits;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.SyntaxHints;
import org.jspecify.annotations.Nullable;

/** One encoded instruction. The encoder refills the same object for each. */
public final class MachineCode {
    private static final String[] LITERAL_FUNCTIONS = {"", "lit", "lit64"};

    final int[] words = new int[Encoding.MOST_WORDS];
    int wordCount;
    int waveSize;
    boolean flipped;

    @Nullable
    Fixup fixup;

    @Nullable
    Message flaw;

    @Nullable
    Form form;

    @Nullable
    Form secondForm;

    int forcedWords;
    int lowestVgpr;
    int nextFreeVgpr;
    int nextFreeSgpr;
    int nextFreeAgpr;

    private final InstructionSet set;
    private final Statement statement;

    MachineCode(InstructionSet set, Statement statement) {
        this.statement = statement;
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

    /** For one that {@link #isFlipped}. */
    public void flip(int index, int mask) {
        words[index] ^= mask;
    }

    /** Whether its line has {@code flip_bits}, so that LLVM's syntax has no text for it. */
    public boolean isFlipped() {
        return flipped;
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

    /**
     * What is wrong with words that say exactly what the line said, such as {@link IgnoredBits}. The encoder leaves
     * it to the caller to report, since a disassembly must still show such a line.
     */
    public @Nullable Message flaw() {
        String ignored = IgnoredBits.find(form(), words);
        return ignored == null ? flaw : Message.of(Check.IGNORED_BITS, statement.position, ignored);
    }

    /** What the line said beyond its words, for a listing. */
    public SyntaxHints syntaxHints(@Nullable String symbolic) {
        Map<Integer, Long> modifiers = new HashMap<>();
        for (int i = 0; i < statement.settingCount; i++) {
            modifiers.put(statement.settings[i].id, statement.settings[i].value);
        }
        Long negative = null;
        int inlined = SyntaxHints.NO_OPERAND;
        for (int i = 0; i < statement.argumentCount; i++) {
            WrittenOperand argument = statement.arguments[i];
            inlined = argument.inlined != null ? i : inlined;
            boolean inline = form().operands()[i].syntax() == Syntax.VALUE && argument.code < InlineConstants.LITERAL64;
            if (argument.isConstant() && !inline && !argument.real && argument.marks == 0 && argument.value < 0) {
                negative = argument.value;
            }
        }
        return new SyntaxHints(symbolic, inlined, negative, LITERAL_FUNCTIONS[forcedWords], modifiers);
    }

    public @Nullable Fixup fixup() {
        return fixup;
    }

    /** Counts the registers that it names. */
    public void addTo(RegisterUse use, int place) {
        use.add(RegisterFile.VGPR, nextFreeVgpr, place);
        use.add(RegisterFile.AGPR, nextFreeAgpr, place);
        use.add(RegisterFile.SGPR, nextFreeSgpr, place);
    }

    /** False only if it is sure not to name this VGPR of a bank. */
    public boolean mayNameVgpr(int number) {
        return lowestVgpr <= number && number < nextFreeVgpr;
    }

    public int nextFreeVgpr() {
        return nextFreeVgpr;
    }

    public int nextFreeSgpr() {
        return nextFreeSgpr;
    }
}
