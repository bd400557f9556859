package org.gfxas.assemble;

/** Takes the statements that are instructions. */
interface InstructionReader {
    /** Assembles the statement at the cursor. */
    void assemble();
}
