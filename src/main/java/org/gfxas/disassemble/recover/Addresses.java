package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.elf.RelocationType.Part;

/** Turns the addresses in a file into references. Objects state theirs as relocations; linked files hold numbers. */
interface Addresses {
    /**
     * Takes a literal that code adds to the program counter, and makes it a reference if it can.
     *
     * @param origin the offset that the program counter stands for
     * @param distance the whole of what is added, as the bytes have it
     */
    void relative(Area area, long field, Part part, long origin, long distance);

    /** Whether a relocation patches the field at this offset, so that its bytes mean nothing. */
    boolean isRelocated(Area area, long field);

    /** Adds the references that are left once all code has been scanned. */
    void finish();
}
