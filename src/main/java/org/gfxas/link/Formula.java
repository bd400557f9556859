package org.gfxas.link;

import org.gfxas.elf.RelocationType;

/** What a relocation computes, before the result is cut to its field. */
enum Formula {
    NOTHING,
    /** The symbol plus the addend. */
    ABSOLUTE,
    /** The same, less the address of the field. */
    RELATIVE,
    /** The symbol's GOT slot plus the addend, less the address of the field. */
    GOT_RELATIVE,
    /** The load address plus the addend, which only a loader knows. */
    LOAD_TIME;

    static Formula of(RelocationType type) {
        return switch (type) {
            case NONE -> NOTHING;
            case ABS32_LO, ABS32_HI, ABS32, ABS64 -> ABSOLUTE;
            case REL16, REL32, REL32_LO, REL32_HI, REL64 -> RELATIVE;
            case GOTPCREL, GOTPCREL32_LO, GOTPCREL32_HI -> GOT_RELATIVE;
            case RELATIVE64 -> LOAD_TIME;
        };
    }
}
