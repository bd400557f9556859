package org.gfxas.assemble.state;

import java.util.function.Supplier;
import org.gfxas.assemble.object.Evaluator;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Tokens;

/**
 * Follows an assembly, with macros expanded and conditions decided. Where a method gets tokens, the cursor is at the
 * start of the statement, and it may move the cursor.
 */
public interface Listener {
    /** False for a listener whose output is complete without the object, which is then not built. */
    default boolean needsObject() {
        return true;
    }

    /** The source is about to be read from its start. Repair reads it several times, and the last counts. */
    default void restart() {}

    /** An instruction has been encoded, and is about to be written at the current location. */
    default void instruction(MachineCode code, Tokens statement, int position) {}

    /** The same for an instruction that repair adds to the one at the position. */
    default void inserted(MachineCode code, Tokens statement, int position) {
        instruction(code, statement, position);
    }

    /** A label has been defined. Its name or number is the current token. */
    default void label(Tokens statement, int position) {}

    /** An assignment or a directive is about to be carried out. */
    default void statement(Tokens statement) {}

    /** Whole lines that are no statements. */
    default void lines(String text) {}

    /** Lines that belong here, and that can be had from {@link #finish} on. */
    default void lateLines(Supplier<String> text) {}

    /** Code or padding that no line holds is about to be written, or to have its place kept. */
    default void generated(int position) {}

    /** The source has ended, and every label has its offset. */
    default void finish(Evaluator evaluator) {}
}
