package org.gfxas.signature;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.gfxas.diagnostic.SourceError;
import org.jspecify.annotations.Nullable;

/**
 * A type with its size and alignment in bytes.
 *
 * @param name the value of {@code .type_name}
 * @param inner what a pointer points at, or an array's element
 */
public record CType(
        Category form,
        String name,
        long size,
        long alignment,
        Set<Qualifier> qualifiers,
        @Nullable CType inner,
        List<Member> members,
        Packing packing) {
    /** No type and no argument list may be larger, which keeps every offset in a descriptor's 32 bits. */
    static final long LARGEST = 1L << 30;

    static final int ADDRESS_BYTES = 8;
    private static final int SEGMENT_ADDRESS_BYTES = 4;

    public enum Category {
        /** A scalar, a vector or an enumeration. */
        VALUE,
        /** {@code void}, or a struct with no body: only a pointer to it has a size. */
        INCOMPLETE,
        POINTER,
        ARRAY,
        RECORD,
        IMAGE,
        /** {@code __hip_texture*}, whose kind depends on the code object version. */
        TEXTURE,
        SAMPLER,
        QUEUE
    }

    /** C++ leaves a member aligned in a packed struct unless it is plain data, and HIP's vectors have constructors. */
    public enum Packing {
        PLAIN_DATA,
        /** It has a constructor, or holds something that has. It stays aligned in a packed struct. */
        STAYS_ALIGNED,
        /** An array or a packed struct of such types. It is packed itself, but a plain struct around it stays aligned. */
        HOLDS_ALIGNED
    }

    /** A member of a struct or union, or an argument. One with no name has an empty one. */
    public record Member(String name, CType type, long offset, int position) {}

    static CType of(Category form, String name, long size, long alignment) {
        return new CType(form, name, size, alignment, Set.of(), null, List.of(), Packing.PLAIN_DATA);
    }

    CType withConstructor() {
        return new CType(form, name, size, alignment, qualifiers, inner, members, Packing.STAYS_ALIGNED);
    }

    CType renamed(String other) {
        return new CType(form, other, size, alignment, qualifiers, inner, members, packing);
    }

    public static CType enumeration(String name) {
        return of(Category.VALUE, name, Integer.BYTES, Integer.BYTES);
    }

    public static CType incomplete(String name) {
        return of(Category.INCOMPLETE, name, 0, 1);
    }

    public CType qualified(Qualifier added, int position) {
        Qualifier earlier = added.group == Qualifier.Kind.FLAG ? null : qualifier(added.group);
        if (earlier != null && earlier != added) {
            throw new SourceError(position, "a type cannot be both " + earlier.id() + " and " + added.id());
        }
        if (added == Qualifier.RESTRICT && form != Category.POINTER) {
            throw new SourceError(position, "only a pointer can be restrict; write it after the '*'");
        }
        Set<Qualifier> all = EnumSet.of(added);
        all.addAll(qualifiers);
        return new CType(form, name, size, alignment, all, inner, members, packing);
    }

    public CType pointer() {
        if (name.equals(BuiltInTypes.TEXTURE) || name.equals("struct " + BuiltInTypes.TEXTURE)) {
            return of(Category.TEXTURE, name + "*", ADDRESS_BYTES, ADDRESS_BYTES);
        }
        int bytes = has(Qualifier.LOCAL) || has(Qualifier.PRIVATE) ? SEGMENT_ADDRESS_BYTES : ADDRESS_BYTES;
        return new CType(Category.POINTER, name + "*", bytes, bytes, Set.of(), this, List.of(), Packing.PLAIN_DATA);
    }

    /** As in C, an array has the qualifiers of its elements. */
    public CType array(long length, int position) {
        requireSize(position);
        if (length < 0 || length > LARGEST / Math.max(1, size)) {
            throw new SourceError(
                    position, "the array's length must be 0 to " + LARGEST / Math.max(1, size) + ", not " + length);
        }
        Packing held = packing == Packing.PLAIN_DATA ? packing : Packing.HOLDS_ALIGNED;
        return new CType(
                Category.ARRAY, name + "[" + length + "]", size * length, alignment, qualifiers, this, List.of(), held);
    }

    boolean has(Qualifier qualifier) {
        return qualifiers.contains(qualifier);
    }

    @Nullable
    Qualifier qualifier(Qualifier.Kind group) {
        for (Qualifier qualifier : qualifiers) {
            if (qualifier.group == group) {
                return qualifier;
            }
        }
        return null;
    }

    /** The type itself, or the innermost element of an array. */
    CType element() {
        CType element = this;
        while (element.form == Category.ARRAY && element.inner != null) {
            element = element.inner;
        }
        return element;
    }

    void requireSize(int position) {
        if (form == Category.INCOMPLETE) {
            String cure = name.contains(" ") ? "list its members in braces, or pass a pointer" : "pass a pointer";
            throw new SourceError(position, "'" + name + "' has no size; " + cure);
        }
    }
}
