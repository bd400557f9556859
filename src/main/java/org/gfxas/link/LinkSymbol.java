package org.gfxas.link;

import org.gfxas.elf.Symbol;
import org.gfxas.elf.Symbol.Binding;
import org.gfxas.elf.Symbol.Visibility;
import org.jspecify.annotations.Nullable;

/** A local symbol of one input, or the one global symbol that all inputs mean by a name. */
final class LinkSymbol {
    private static final int NONE = -1;

    private final String name;
    private Symbol entry;
    private @Nullable Chunk chunk;
    private Visibility visibility;
    private boolean needsGotSlot;
    private int gotSlot = NONE;
    private int dynamicIndex = NONE;

    LinkSymbol(String name, Symbol entry, @Nullable Chunk chunk) {
        this.name = name;
        this.entry = entry;
        this.chunk = chunk;
        visibility = entry.visibility();
    }

    /** What a relocation with no symbol refers to. */
    static LinkSymbol zero() {
        return new LinkSymbol(
                "", new Symbol("", Binding.LOCAL, Symbol.Type.NOTYPE, Visibility.DEFAULT, Symbol.ABSOLUTE, 0, 0), null);
    }

    String name() {
        return name;
    }

    /** The entry that prevails so far; where it has a chunk, its value is an offset in that. */
    Symbol entry() {
        return entry;
    }

    @Nullable
    Chunk chunk() {
        return chunk;
    }

    void become(Symbol other, @Nullable Chunk home) {
        entry = other;
        chunk = home;
        restrict(other.visibility());
    }

    /** Keeps the stricter of the two visibilities. */
    void restrict(Visibility other) {
        if (visibility == Visibility.DEFAULT || (other != Visibility.DEFAULT && other.compareTo(visibility) < 0)) {
            visibility = other;
        }
    }

    Visibility visibility() {
        return visibility;
    }

    boolean isDefined() {
        return chunk != null || entry.section() == Symbol.ABSOLUTE || isLds();
    }

    boolean isLds() {
        return entry.section() == Symbol.LDS;
    }

    boolean isCommon() {
        return chunk == null && entry.section() == Symbol.COMMON;
    }

    /** Whether its only definition is in a section that the link drops. */
    boolean isDropped() {
        return chunk == null && entry.isInSection();
    }

    boolean isWeak() {
        return entry.binding() == Binding.WEAK;
    }

    /** Whether its value is the same wherever the code object is loaded. */
    boolean isAbsolute() {
        return chunk == null;
    }

    /** Whether nothing outside the code object can name it. */
    boolean isPrivate() {
        return entry.isLocal() || visibility == Visibility.HIDDEN || visibility == Visibility.INTERNAL;
    }

    boolean isExported() {
        return !isPrivate() && (isDefined() || visibility == Visibility.DEFAULT);
    }

    /** Whether the loader chooses its definition, so that only a dynamic relocation can refer to it. */
    boolean isPreemptible(LinkOptions options) {
        return !entry.isLocal() && visibility == Visibility.DEFAULT && !(options.symbolic() && isDefined());
    }

    long address() {
        if (chunk != null) {
            return chunk.address() + entry.value();
        }
        return isDefined() ? entry.value() : 0;
    }

    /** The entry for the tables of the code object. */
    Symbol toOutput() {
        int section = chunk != null ? chunk.output().index() : isDefined() ? Symbol.ABSOLUTE : Symbol.UNDEFINED;
        Binding binding = isPrivate() ? Binding.LOCAL : entry.binding();
        return new Symbol(name, binding, entry.type(), visibility, section, address(), isDefined() ? entry.size() : 0);
    }

    void requestGotSlot() {
        needsGotSlot = true;
    }

    boolean needsGotSlot() {
        return needsGotSlot;
    }

    int gotSlot() {
        return gotSlot;
    }

    void setGotSlot(int slot) {
        gotSlot = slot;
    }

    int dynamicIndex() {
        return dynamicIndex;
    }

    void setDynamicIndex(int index) {
        dynamicIndex = index;
    }
}
