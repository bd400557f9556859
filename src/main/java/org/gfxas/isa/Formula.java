package org.gfxas.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a mnemonic computes, as formulas.tbl gives it. Its steps each take the values of earlier ones, so {@code d = a + b ;
 * carry = d >> 32} is five steps, of which the third and the fifth are results.
 */
public final class Formula {
    private static final Operator[] OPERATORS = Operator.values();
    private static final Output[] OUTPUTS = Output.values();
    private static final Image IMAGE = Image.load("formulas");
    private static final Map<String, Formula> LOADED = new ConcurrentHashMap<>();

    /** Of an instruction whose results are not known. */
    public static final Formula NONE = new Formula();

    /** The table explains each. */
    public enum Output {
        D,
        D2,
        TEST,
        CARRY,
        NEW_SCC,
        NEW_EXEC,
        SKIPS,
        READS,
        WRITES,
        UPDATES,
        ARRIVES,
        SIZE,
        OFFSETS,
        PIECE,
        PADDING,
        STORED
    }

    /**
     * One operation.
     *
     * @param x with {@code y} and {@code z}, the numbers of the steps that give its arguments
     * @param input the name of what an {@link Operator#INPUT} reads
     */
    public record Step(Operator operator, int x, int y, int z, long constant, String input) {}

    private final List<Step> steps = new ArrayList<>();
    private final int[][] outputs = new int[OUTPUTS.length][0];

    private Formula() {}

    private Formula(Image.ItemReader in) {
        for (int count = in.number(); count > 0; count--) {
            steps.add(new Step(OPERATORS[in.number()], in.number(), in.number(), in.number(), in.wide(), in.text()));
        }
        for (Output output : OUTPUTS) {
            outputs[output.ordinal()] = in.numbers();
        }
    }

    /** {@link #NONE} for a mnemonic that the table does not know. */
    public static Formula of(String mnemonic) {
        Formula known = LOADED.get(mnemonic);
        if (known == null) {
            Image.ItemReader record = IMAGE.find(mnemonic);
            known = record == null ? NONE : new Formula(record);
            LOADED.put(mnemonic, known);
        }
        return known;
    }

    public List<Step> steps() {
        return steps;
    }

    public boolean reads(String input) {
        for (Step step : steps) {
            if (step.input().equals(input)) {
                return true;
            }
        }
        return false;
    }

    public boolean has(Output output) {
        return count(output) > 0;
    }

    /** Only {@link Output#OFFSETS} can have more than one. */
    public int count(Output output) {
        return outputs[output.ordinal()].length;
    }

    /** The number of the step that gives a result. */
    public int step(Output output, int index) {
        return outputs[output.ordinal()][index];
    }
}
