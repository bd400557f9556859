package org.gfxas.assemble.object;

/** What an object may lack because a line of its source failed. */
public enum Loss {
    /** The bytes of an instruction or of data, which also shifts what follows them. */
    BYTES,
    /** The attributes of a symbol, a descriptor or metadata. No code changes. */
    DECLARATION,
    /** A value, a label, a section or a choice of lines, on which any later line may depend. */
    ANYTHING
}
