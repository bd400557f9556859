package org.gfxas.isa;

import java.util.Locale;

/** A field that a {@link Sizing} reads. Each {@link Encoding} finds these by name once, and not for each instruction. */
enum SizingField {
    IDXEN,
    OFFEN,
    ADDR64,
    TFE,
    DMASK,
    D16,
    DIM,
    A16,
    CBSZ,
    BLGP,
    MATRIX_A_FMT,
    MATRIX_B_FMT;

    /** Its name in encodings.tbl. */
    final String text = name().toLowerCase(Locale.ROOT);
}
