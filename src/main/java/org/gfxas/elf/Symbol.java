package org.gfxas.elf;

/**
 * An entry of a symbol table.
 *
 * @param name empty for the symbol of a section
 * @param section the index of a section, or one of this class's negative constants
 * @param value an offset in an object, an address in a code object, the alignment of a common or LDS symbol
 */
public record Symbol(
        String name, Binding binding, Type type, Visibility visibility, int section, long value, long size) {
    public static final int UNDEFINED = -1;
    public static final int ABSOLUTE = -2;
    public static final int COMMON = -3;

    /** {@code SHN_AMDGPU_LDS}: like a common symbol, in the local data share. */
    public static final int LDS = -4;

    /** A group's signature that is defined nowhere else: it stands, as a local symbol, in the group's own section. */
    public static final int IN_GROUP = -5;

    /** The size in bytes of an encoded symbol. */
    public static final int SIZE = 24;

    /** Who can refer to a symbol. */
    public enum Binding {
        LOCAL(0),
        GLOBAL(1),
        WEAK(2),
        GNU_UNIQUE(10);

        private final int code;

        Binding(int code) {
            this.code = code;
        }

        int code() {
            return code;
        }
    }

    /** What a symbol names. */
    public enum Type {
        NOTYPE(0),
        OBJECT(1),
        FUNC(2),
        SECTION(3),
        FILE(4),
        COMMON(5),
        TLS(6),
        /** A kernel of code object version 2. The same number is {@code STT_GNU_IFUNC}. */
        HSA_KERNEL(10);

        private final int code;

        Type(int code) {
            this.code = code;
        }

        int code() {
            return code;
        }
    }

    /** Whether a symbol is seen, and can be replaced, from outside its code object. */
    public enum Visibility {
        // In the order of their numbers in a file.
        DEFAULT,
        INTERNAL,
        HIDDEN,
        PROTECTED
    }

    /** The symbol that stands for the start of a section in relocations. */
    public static Symbol ofSection(int section) {
        return new Symbol("", Binding.LOCAL, Type.SECTION, Visibility.DEFAULT, section, 0, 0);
    }

    public boolean isLocal() {
        return binding == Binding.LOCAL;
    }

    public boolean isUndefined() {
        return section == UNDEFINED;
    }

    public boolean isInSection() {
        return section >= 0;
    }
}
