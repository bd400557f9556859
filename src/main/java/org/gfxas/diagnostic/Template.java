package org.gfxas.diagnostic;

/** The body of a macro or a loop, as far as positions need it: where it stands, and which spans values replace. */
public interface Template {
    /** What a note calls it, such as "macro 'load'". */
    String description();

    /** The position of the body's first byte. */
    int origin();

    /**
     * The offset in the body of what an expansion has at {@code offset}.
     *
     * @param lengths holds the lengths of the expansion's values, from {@code first} on
     */
    int bodyOffset(int offset, int[] lengths, int first);
}
