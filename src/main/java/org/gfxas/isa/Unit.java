package org.gfxas.isa;

/** The part of the processor that runs an instruction. */
public enum Unit {
    SCALAR_ALU,
    SCALAR_MEMORY,
    BRANCH,
    VECTOR_ALU,
    TRANSCENDENTAL,
    MATRIX,
    LDS,
    VECTOR_MEMORY,
    EXPORT;

    public boolean accessesMemory() {
        return this == SCALAR_MEMORY || this == LDS || this == VECTOR_MEMORY;
    }

    /** Whether it works on lanes. */
    public boolean isVector() {
        return this != SCALAR_ALU && this != SCALAR_MEMORY && this != BRANCH;
    }

    public boolean isVectorAlu() {
        return this == VECTOR_ALU || this == TRANSCENDENTAL || this == MATRIX;
    }
}
