package org.gfxas.assemble.state;

/** Carries out the statements that may stand among the settings of a block such as {@code .amdhsa_kernel}. */
public interface BlockInterpreter {
    /** Whether the statement at the cursor gives a symbol a value. */
    boolean isAssignment();

    /** Carries out the statement at the cursor and reports its errors, or returns false if it is of another kind. */
    boolean runInBlock();
}
