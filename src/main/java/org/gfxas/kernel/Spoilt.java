package org.gfxas.kernel;

/** What may be missing from an object, or wrong, because a line of its source failed. */
public enum Spoilt {
    /** The bytes of an instruction or of data, which also shifts what follows them. */
    BYTES,
    /** A symbol or its attributes, a descriptor, metadata or the target. No code changes. */
    DECLARATION,
    /** A value, a label, a section or a choice of lines, so that later lines may be wrong without failing. */
    ANYTHING
}
