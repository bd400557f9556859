package org.gfxas.check;

import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;

/** A family of rules. It keeps no state, and takes time in line with the size of the file. */
interface Rules {
    void check(CodeObject object, Reporter reporter);

    /** Whether a symbol, a descriptor, a note or a target that an error has lost could lead to a finding. */
    default boolean needsAllDeclarations() {
        return false;
    }
}
