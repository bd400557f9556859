package org.gfxas.syntax;

import org.gfxas.elf.Section;

/** The letters for the flags of {@code .section}. */
public final class SectionFlags {
    /** No ELF flag: the section joins the group of the current one. */
    public static final long SAME_GROUP = 1L << 32;

    public static final String LETTERS = "awxMSoGTRe?";

    private static final long[] FLAGS = {
        Section.ALLOC,
        Section.WRITE,
        Section.EXECUTE,
        Section.MERGE,
        Section.STRINGS,
        Section.LINK_ORDER,
        Section.IN_GROUP,
        Section.TLS,
        Section.RETAIN,
        Section.EXCLUDE,
        SAME_GROUP
    };

    private SectionFlags() {}

    /** Zero for a letter that stands for no flag. */
    public static long of(char letter) {
        return LETTERS.indexOf(letter) < 0 ? 0 : FLAGS[LETTERS.indexOf(letter)];
    }

    /** The letters of a section's flags, or their number if one has no letter. */
    public static String spell(long flags) {
        StringBuilder letters = new StringBuilder();
        long rest = flags;
        for (int i = 0; FLAGS[i] != SAME_GROUP; i++) {
            if ((flags & FLAGS[i]) != 0) {
                letters.append(LETTERS.charAt(i));
                rest &= ~FLAGS[i];
            }
        }
        return rest == 0 ? letters.toString() : "0x" + Long.toHexString(flags);
    }
}
