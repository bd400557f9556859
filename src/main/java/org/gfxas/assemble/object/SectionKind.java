package org.gfxas.assemble.object;

import org.jspecify.annotations.Nullable;

/**
 * All that a {@code .section} directive says.
 *
 * @param flags without {@code SHF_GROUP}
 * @param linkedTo a symbol in the section that {@code SHF_LINK_ORDER} follows
 * @param uniqueId tells sections of one name apart, or is {@link #SHARED}
 */
public record SectionKind(
        String name,
        int type,
        long flags,
        long entrySize,
        @Nullable SourceSymbol group,
        boolean comdat,
        @Nullable SourceSymbol linkedTo,
        long uniqueId) {
    public static final long SHARED = -1;

    public static SectionKind of(String name, int type, long flags, long entrySize) {
        return new SectionKind(name, type, flags, entrySize, null, false, null, SHARED);
    }
}
