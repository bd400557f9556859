package org.gfxas.isa;

/** What an instruction means for control flow and for the values that the analyses follow. effects.tbl assigns these. */
public enum Operation {
    /** Nothing is known of its results. */
    OTHER,

    MOVE,
    ABSOLUTE,
    /** Extends the sign of an address's high half, which leaves it the same address. */
    EXTEND_ADDRESS,
    /** Clears bits. The high half of an address stays one if the 16 bits that count are kept. */
    MASK,
    /** Of 32 bits, with zeros. */
    SHIFT_RIGHT,
    GET_PC,
    /** In 32 or 64 bits, with no carry in or out. */
    ADD,
    SUBTRACT,
    /** Leaves the carry in {@code scc}. */
    ADD_LOW,
    SUBTRACT_LOW,
    /** Takes the carry from {@code scc}. */
    ADD_HIGH,
    SUBTRACT_HIGH,

    // Comparisons of 32-bit integers into scc; signed, unless the form is Trait.UNSIGNED.
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,

    SCALAR_LOAD,
    SCALAR_BUFFER_LOAD,
    GLOBAL_LOAD,

    /** For the counters that {@link Waits#of} gives, before any other work of its own. */
    WAIT,
    WAIT_FOR_ALL,
    /** Makes the vector instructions that follow do nothing, if a bit of its operand is set. */
    SET_SKIPPING,

    // Of a named barrier: sets how many waves it waits for, makes the wave one of them, and takes it off again.
    INIT_BARRIER,
    JOIN_BARRIER,
    LEAVE_BARRIER,
    /** Drops the lines of the compute unit's vector cache, unless its scope is too narrow for that. */
    INVALIDATE_CACHE,

    ALLOCATE_VGPRS,
    SET_BANKS,
    START_INDEXING,
    STOP_INDEXING,
    SET_HARDWARE_REGISTER,
    GET_HARDWARE_REGISTER,

    /** On a condition that is not followed. */
    BRANCH(true, true),
    BRANCH_IF_SCC(true, true),
    BRANCH_UNLESS_SCC(true, true),
    /** On the lane mask that it reads, {@code vcc} or {@code exec}. */
    BRANCH_IF_LANES(true, true),
    BRANCH_UNLESS_LANES(true, true),
    CALL(true, true),
    /** To a label, or to the address in its operand. */
    JUMP(true, false),
    /** A jump by the number of bytes in its operand. */
    ADD_TO_PC(true, false),
    /** Nobody can tell where it goes on: it forks through a stack, leaves a trap handler, or is no instruction. */
    UNKNOWN_JUMP(false, false),
    END(false, false);

    private final boolean hasTarget;
    private final boolean runsOn;

    Operation() {
        this(false, true);
    }

    Operation(boolean hasTarget, boolean runsOn) {
        this.hasTarget = hasTarget;
        this.runsOn = runsOn;
    }

    /** Whether its last operand tells where it may go. */
    public boolean hasTarget() {
        return hasTarget;
    }

    /** Whether the instruction after it may run next, or once a call returns. */
    public boolean runsOn() {
        return runsOn;
    }

    /** Whether the analyses can compute its result from its operands. These stand together, from the first on. */
    public boolean computes() {
        return this != OTHER && compareTo(GREATER_OR_EQUAL) <= 0;
    }

    /** Whether it adds or subtracts with no carry in. */
    public boolean isLowSum() {
        return this == ADD || this == SUBTRACT || this == ADD_LOW || this == SUBTRACT_LOW;
    }

    /** Whether it branches on {@code scc}, {@code vcc} or {@code exec}. */
    public boolean testsFlag() {
        return branchesIfSet() || this == BRANCH_UNLESS_SCC || this == BRANCH_UNLESS_LANES;
    }

    public boolean branchesIfSet() {
        return this == BRANCH_IF_SCC || this == BRANCH_IF_LANES;
    }

    public boolean endsBlock() {
        return hasTarget || !runsOn;
    }
}
