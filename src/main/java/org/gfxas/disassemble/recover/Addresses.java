package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;

/** Turns the addresses in a file into references. Objects state theirs as relocations; linked files hold numbers. */
interface Addresses {
    /** Which part of a 64-bit distance a literal holds. */
    enum Part {
        LOW,
        HIGH,
        /** All of it, in 32 bits. */
        NARROW,
        WIDE;

        int width() {
            return this == WIDE ? Long.BYTES : Integer.BYTES;
        }
    }

    /**
     * Takes a literal that code adds to the program counter, and tells whether it is now a reference.
     *
     * @param origin the offset that the program counter stands for
     * @param distance the whole of what is added, as the bytes have it
     */
    boolean relative(Area area, long field, Part part, long origin, long distance);

    /** Whether a relocation patches the field at this offset, so that its bytes mean nothing. */
    boolean isRelocated(Area area, long field);

    /** Adds the references that are left once all code has been scanned. */
    void finish();
}
