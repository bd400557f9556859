package org.gfxas.assemble.dwarf;

import org.gfxas.syntax.Expression;

/** A symbol in {@code .eh_frame}, with the {@code DW_EH_PE_*} byte that says how it is written. */
record EncodedPointer(int encoding, String name, Expression target) {
    /** The encoding that means that there is no pointer. */
    static final int OMITTED = 0xff;

    /** Four signed bytes, relative to the field. */
    static final int RELATIVE_32 = 0x1b;

    static final EncodedPointer ABSENT = new EncodedPointer(0, "", new Expression.Constant(0));

    private static final int RELATIVE = 0x10;
    private static final int BASE_MASK = 0x70;

    /** By the low three bits; the fourth says only whether the number is signed. */
    private static final int[] WIDTHS = {8, 0, 2, 4, 8, 0, 0, 0};

    static boolean isEncoding(long encoding) {
        return encoding >>> Byte.SIZE == 0 && WIDTHS[(int) encoding & 7] != 0 && (encoding & BASE_MASK) <= RELATIVE;
    }

    boolean isPresent() {
        return !name.isEmpty();
    }

    int width() {
        return isPresent() ? WIDTHS[encoding & 7] : 0;
    }

    void writeTo(DebugSection section) {
        if (isPresent()) {
            section.pointer(target, width(), (encoding & RELATIVE) != 0);
        }
    }
}
