package org.gfxas.assemble.object;

import org.gfxas.kernel.OffsetKey;

/** A place between two bytes of a section. Unlike a label, it is no symbol. */
public final class FragmentOffset {
    final Fragment fragment;
    final int position;
    final long inFragment;

    FragmentOffset(Fragment fragment, long inFragment, int position) {
        this.fragment = fragment;
        this.inFragment = inFragment;
        this.position = position;
    }

    /** The section's index in the object. */
    public int section() {
        return fragment.section.index;
    }

    /** It is final only once the object is built. */
    public long offset() {
        return fragment.start + inFragment;
    }

    /** The section and the offset as one {@link OffsetKey}. */
    public long place() {
        return OffsetKey.of(section(), offset());
    }

    public int position() {
        return position;
    }
}
