package org.gfxas.flow.graph;

/** A kind of instruction of which a {@link Summary} remembers the first. */
public enum Landmark {
    /** After it a wave finds no instruction of its function, or it is the padding that follows the code. */
    OPEN_END,
    SCRATCH_ACCESS,
    SCRATCH_BASE_WRITE,
    /** It reads or writes {@code vcc}, by name or not. */
    VCC_USE
}
