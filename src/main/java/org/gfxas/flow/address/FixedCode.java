package org.gfxas.flow.address;

/**
 * Words of one section whose distances the program may count in a way that no analysis can follow.
 *
 * @param start the first word of the image
 * @param end the word past the last
 * @param instruction the one that is the cause
 */
public record FixedCode(int start, int end, Cause cause, int instruction) {
    public enum Cause {
        /** A jump enters a table of {@code s_branch} by an index. */
        BRANCH_TABLE,
        /** A jump or call enters other code by an index. */
        INDEXED_JUMP,
        /** A jump or call goes to the result of a computation whose base is not known. */
        COMPUTED_JUMP,
        /** A load or store counts from an address of code. */
        MEMORY_ACCESS,
        /** A function adds a constant to an address that differs from call to call. */
        SEVERAL_BASES,
        /** The address goes to memory or to a VGPR, where anything may be added to it. */
        ESCAPE;

        public boolean isJump() {
            return this == BRANCH_TABLE || this == INDEXED_JUMP || this == COMPUTED_JUMP;
        }
    }
}
