package org.gfxas.check;

import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;

/** A family of rules. It keeps no state, and takes time in line with the size of the file. */
interface Rules {
    void check(CodeObject object, Reporter reporter);
}
