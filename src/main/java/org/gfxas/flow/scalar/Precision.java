package org.gfxas.flow.scalar;

/** What a join keeps of an integer on which two paths disagree. */
public enum Precision {
    /** Nothing. */
    CONSTANTS,
    /** The values of both. */
    RANGES,
    /** The same for the first few times, and then only whether it is even, so that a loop settles. */
    WIDENING
}
