package org.gfxas.container;

import org.jspecify.annotations.Nullable;

/**
 * A file inside a container: an entry of a bundle or of a kpack, or a member of an archive.
 *
 * @param member the name of the archive's member that it lies in, or of the host file that a kpack holds it for; or ""
 * @param bundle the number of its bundle, from 1; 0 unless it is an entry
 * @param id what its container lists it as, or ""
 * @param target what it is offered for; "" if only its own header tells; for what is {@link Kind#UNREAD}, what it is
 * @param slot null unless it is an entry
 */
public record Embedded(
        Kind kind,
        String member,
        int bundle,
        String id,
        String target,
        ByteRange contents,
        @Nullable EntrySlot slot) {
    /** What gfxas can do with it. */
    public enum Kind {
        /** An object or a code object for an AMD GPU. */
        CODE,
        /** An entry of a bundle that is for something else, such as SPIR-V. It can be extracted and compared. */
        OTHER_ENTRY,
        /** Bytes that may hold code in a form that gfxas does not read. They can be compared. */
        UNREAD
    }

    /** One that is no entry. */
    static Embedded loose(Kind kind, String member, String target, ByteRange contents) {
        return new Embedded(kind, member, 0, "", target, contents, null);
    }
}
