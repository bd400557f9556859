package org.gfxas.assemble;

/** Takes the statements that are instructions. */
interface InstructionReader {
    /** Assembles the statement at the cursor. */
    void assemble();

    /** The statement at the cursor writes words with {@code .long}, and they may be instructions. */
    void beforeWords();

    default void afterWords() {}
}
