package org.gfxas.flow.address;

/**
 * An address of code that a register may hold: a known base, plus perhaps an index that only the running program knows.
 *
 * @param first the base, in bytes from the first word of the image; the lowest, if paths bring several
 * @param last the highest of them
 */
record CodePointer(long first, long last, Index index, Pointee pointee) {
    /** From the most that can be said to the least. */
    enum Index {
        NONE,
        NOT_NEGATIVE,
        ANY
    }

    /** What lies at the base. */
    enum Pointee {
        /** The start of a function, or the place to which one returns. Programs pass these on, and do not count from them. */
        ENTRY,
        /** No instruction. An index is taken to stay within the data, as it must in C. */
        DATA,
        CODE
    }

    boolean hasOneBase() {
        return first == last;
    }

    boolean isExact() {
        return hasOneBase() && index == Index.NONE;
    }

    CodePointer plus(Index added) {
        return new CodePointer(first, last, wider(index, added), pointee == Pointee.DATA ? pointee : Pointee.CODE);
    }

    CodePointer join(CodePointer other) {
        return new CodePointer(
                Math.min(first, other.first),
                Math.max(last, other.last),
                wider(index, other.index),
                pointee == other.pointee ? pointee : Pointee.CODE);
    }

    private static Index wider(Index one, Index other) {
        return one.compareTo(other) >= 0 ? one : other;
    }
}
