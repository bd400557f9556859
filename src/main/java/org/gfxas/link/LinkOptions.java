package org.gfxas.link;

import org.gfxas.elf.ElfFile;

/**
 * How to link.
 *
 * @param allowUndefined leave a symbol that no input defines to the loader, where a dynamic relocation can reach it;
 *     false is {@code --no-undefined}
 * @param symbolic bind every reference to the definition in this code object, as {@code -Bsymbolic} does
 * @param stripDebug leave out the {@code .debug_*} sections
 */
public record LinkOptions(BuildId buildId, boolean allowUndefined, boolean symbolic, boolean stripDebug) {
    public static final LinkOptions DEFAULT = new LinkOptions(BuildId.NONE, true, false, false);

    /** The options that a code object shows, other than by a section that an input could hold. */
    public static LinkOptions evidentIn(ElfFile file) {
        return DEFAULT.withSymbolic(DynamicTable.isSymbolic(file));
    }

    public LinkOptions withBuildId(BuildId other) {
        return new LinkOptions(other, allowUndefined, symbolic, stripDebug);
    }

    public LinkOptions withAllowUndefined(boolean other) {
        return new LinkOptions(buildId, other, symbolic, stripDebug);
    }

    public LinkOptions withSymbolic(boolean other) {
        return new LinkOptions(buildId, allowUndefined, other, stripDebug);
    }

    public LinkOptions withStripDebug(boolean other) {
        return new LinkOptions(buildId, allowUndefined, symbolic, other);
    }
}
