package org.gfxas.flow.lds;

/** Why an access to LDS has not been checked, or not in full. */
public enum Gap {
    /** The address depends on arguments or data. */
    ADDRESS,
    /** So does {@code exec}. */
    LANES,
    /** So does which of the waves come to it, or which way they go on. */
    PATH,
    /** Waves are ordered by named barriers, or by flags that they poll. */
    ORDER,
    /** The size of the work-group is not given, and fewer work-items than the most have been tried. */
    GROUP_SIZE
}
