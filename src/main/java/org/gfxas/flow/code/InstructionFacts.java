package org.gfxas.flow.code;

import org.gfxas.isa.Operation;

/** What the passes ask most often of an instruction, packed into a {@code long}. */
final class InstructionFacts {
    static final long WRITES_SCALARS = 1 << 13;

    /** Its accesses do not tell which. */
    static final long WRITES_UNKNOWN_SCALARS = WRITES_SCALARS | 1 << 14;

    private static final Operation[] OPERATIONS = Operation.values();

    // Where the parts start. The operation is in the lowest byte.
    private static final int WORDS = 8;
    private static final int LITERAL_WORDS = 11;
    private static final int EFFECTS = 16;

    private InstructionFacts() {}

    static long of(Operation operation, int words, int literalWords, long effects) {
        return operation.ordinal() | words << WORDS | literalWords << LITERAL_WORDS | effects << EFFECTS;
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
