package org.gfxas.flow.code;

import org.gfxas.isa.Operation;
import org.gfxas.isa.Unit;

/** What the passes ask most often of an instruction, packed into a {@code long}. */
final class InstructionFacts {
    static final long WRITES_SCALARS = 1 << 13;

    /** Its accesses do not tell which. */
    static final long WRITES_UNKNOWN_SCALARS = WRITES_SCALARS | 1 << 14;

    private static final Operation[] OPERATIONS = Operation.values();
    private static final Unit[] UNITS = Unit.values();

    // Where the parts start. The operation is in the lowest byte.
    private static final int WORDS = 8;
    private static final int LITERAL_WORDS = 11;
    private static final int UNIT = 15;
    private static final int RESULTS = 19;
    private static final int EFFECTS = 24;

    private InstructionFacts() {}

    static long of(Operation operation, Unit unit, int words, int literalWords, long effects) {
        return operation.ordinal()
                | unit.ordinal() << UNIT
                | words << WORDS
                | literalWords << LITERAL_WORDS
                | effects << EFFECTS;
    }

    static long withResults(long facts, int results) {
        return facts | results << RESULTS;
    }

    /** How many operands there are up to the last one that it writes. */
    static int results(long facts) {
        return (int) facts >>> RESULTS & 0x1f;
    }

    static Unit unit(long facts) {
        return UNITS[(int) facts >>> UNIT & 0xf];
    }

    static Operation operation(long facts) {
        return OPERATIONS[(int) facts & 0xff];
    }

    /** With its literal. */
    static int words(long facts) {
        return (int) facts >>> WORDS & 7;
    }

    static int literalWords(long facts) {
        return (int) facts >>> LITERAL_WORDS & 3;
    }

    static long effects(long facts) {
        return facts >>> EFFECTS;
    }
}
