package org.gfxas.flow.code;

import org.gfxas.isa.decode.Access;

/** For each file, one past the highest register that an instruction is sure to use, packed into an {@code int}. */
public final class RegisterTops {
    private static final int BITS_OF_SGPRS = 8;
    private static final int BITS_OF_VGPRS = 11;
    private static final int VGPRS = BITS_OF_SGPRS;
    private static final int AGPRS = VGPRS + BITS_OF_VGPRS;
    private static final int SPECIAL = 1 << 30;

    private RegisterTops() {}

    /** Those of some accesses, on a processor with so many SGPRs. */
    static int of(int[] accesses, int from, int to, int sgprCount) {
        int sgprs = 0;
        int vgprs = 0;
        int agprs = 0;
        int special = 0;
        for (int at = from; at < to; at++) {
            int access = accesses[at];
            int first = Access.first(access);
            int end = first + Access.sureCount(access);
            if (!Access.isUsed(access)) {
                continue;
            }
            if (first >= Access.FIRST_AGPR) {
                agprs = Math.max(agprs, end - Access.FIRST_AGPR);
            } else if (first >= Access.FIRST_VGPR) {
                vgprs = Math.max(vgprs, end - Access.FIRST_VGPR);
            } else if (first < sgprCount) {
                sgprs = Math.max(sgprs, Math.min(end, sgprCount));
            } else {
                special = SPECIAL;
            }
        }
        return special | agprs << AGPRS | vgprs << VGPRS | sgprs;
    }

    public static int sgprs(int tops) {
        return tops & (1 << BITS_OF_SGPRS) - 1;
    }

    public static int vgprs(int tops) {
        return tops >>> VGPRS & (1 << BITS_OF_VGPRS) - 1;
    }

    public static int agprs(int tops) {
        return (tops & ~SPECIAL) >>> AGPRS;
    }

    /** Whether it also names a register of no file, such as {@code vcc}. */
    public static boolean hasSpecial(int tops) {
        return (tops & SPECIAL) != 0;
    }
}
