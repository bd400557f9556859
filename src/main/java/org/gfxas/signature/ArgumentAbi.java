package org.gfxas.signature;

import java.util.List;
import java.util.Objects;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Mapping;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.ValueKind;
import org.gfxas.signature.CType.Category;
import org.gfxas.signature.CType.Member;
import org.gfxas.target.CodeObjectVersion;
import org.jspecify.annotations.Nullable;

/**
 * How clang passes an argument of some type, and what it says of it in {@code .args}. That is not always as it was
 * declared: an array is passed as a pointer, and {@code struct { global float* p; }} as the pointer in it, so both are a
 * {@code global_buffer}.
 */
final class ArgumentAbi {
    private ArgumentAbi() {}

    /** The type that takes the argument's place in the segment. Throws if no kernel can take it. */
    static CType adjust(CType declared, int position) {
        CType type = declared.form() == Category.ARRAY ? inner(declared).pointer() : declared;
        Qualifier space = type.qualifier(Qualifier.Kind.ADDRESS_SPACE);
        if (space != null && space != Qualifier.PRIVATE) {
            throw new SourceError(
                    position,
                    "an argument itself cannot be " + space.id() + "; only what it points at can, as in '" + space.id()
                            + " float* p'");
        }
        if (type.has(Qualifier.PIPE)) {
            return new CType(
                    Category.VALUE,
                    type.name(),
                    CType.ADDRESS_BYTES,
                    CType.ADDRESS_BYTES,
                    type.qualifiers(),
                    null,
                    List.of(),
                    CType.Packing.PLAIN_DATA);
        }
        Qualifier access = type.qualifier(Qualifier.Kind.ACCESS);
        if (access == null && type.form() == Category.POINTER) {
            access = inner(type).qualifier(Qualifier.Kind.ACCESS);
        }
        if (access != null && type.form() != Category.IMAGE && type.form() != Category.TEXTURE) {
            throw new SourceError(position, "only an image or a pipe can be " + access.id());
        }
        if (type.form() == Category.POINTER && inner(type).has(Qualifier.PRIVATE)) {
            throw new SourceError(
                    position, "a kernel cannot take a private pointer; make it global, constant or local");
        }
        return type;
    }

    /** In the segment. A struct that wraps one value is aligned as that value is, even if the struct is packed. */
    static long alignment(CType type) {
        CType passed = Objects.requireNonNullElse(onlyValue(type), type);
        // Only within a struct does a 128-bit integer get more than a 64-bit one.
        return BuiltInTypes.WIDE_INTEGERS.contains(passed.name()) ? Long.BYTES : passed.alignment();
    }

    /** The alignment that the runtime gives the memory behind a local pointer; 0 for any other argument. */
    static long pointeeAlignment(CType declared) {
        CType type = unwrap(declared);
        if (type.form() != Category.POINTER || addressSpace(type) != Qualifier.LOCAL) {
            return 0;
        }
        return declared.form() == Category.POINTER ? inner(type).alignment() : 1;
    }

    /** Such a struct has the value's kind too, unless that is one of HIP's pointers. */
    private static CType unwrap(CType type) {
        CType only = type.form() == Category.RECORD ? onlyValue(type) : null;
        boolean hipPointer = only != null
                && (only.form() == Category.TEXTURE || (only.form() == Category.POINTER && addressSpace(only) == null));
        return only == null || hipPointer ? type : only;
    }

    private static @Nullable CType onlyValue(CType type) {
        if (type.form() != Category.RECORD && type.form() != Category.ARRAY) {
            return type;
        }
        CType only = type.inner();
        for (Member member : type.members()) {
            if (member.type().size() > 0) {
                if (only != null) {
                    return null;
                }
                only = member.type();
            }
        }
        return only != null && only.size() == type.size() ? onlyValue(only) : null;
    }

    static Mapping describe(Member argument, CodeObjectVersion version) {
        CType declared = argument.type();
        CType type = unwrap(declared);
        ValueKind kind = kind(type, version);
        Entries entries = new Entries(argument.position());
        if (!argument.name().isEmpty()) {
            entries.put(Keys.NAME, argument.name());
        }
        entries.put(".type_name", declared.name());
        entries.put(Keys.OFFSET, argument.offset());
        entries.put(Keys.SIZE, type.size());
        entries.put(Keys.VALUE_KIND, kind.id());
        if (kind == ValueKind.GLOBAL_BUFFER || kind == ValueKind.DYNAMIC_SHARED_POINTER) {
            Qualifier space = type.form() == Category.POINTER ? addressSpace(type) : null;
            entries.put(Keys.ADDRESS_SPACE, (space == null ? Qualifier.GLOBAL : space).id());
        }
        if (kind == ValueKind.DYNAMIC_SHARED_POINTER) {
            entries.put(".pointee_align", pointeeAlignment(declared));
        }
        describeQualifiers(declared, entries);
        return entries.toMapping();
    }

    private static void describeQualifiers(CType type, Entries entries) {
        Qualifier access = type.qualifier(Qualifier.Kind.ACCESS);
        if (access != null || type.form() == Category.IMAGE || type.has(Qualifier.PIPE)) {
            entries.put(".access", (access == null ? Qualifier.READ_ONLY : access).id());
        }
        entries.flag(".is_pipe", type.has(Qualifier.PIPE));
        if (type.form() == Category.POINTER) {
            CType pointee = inner(type);
            entries.flag(".is_const", pointee.has(Qualifier.CONST) || pointee.has(Qualifier.CONSTANT));
            entries.flag(".is_restrict", type.has(Qualifier.RESTRICT));
            entries.flag(".is_volatile", pointee.has(Qualifier.VOLATILE));
        }
    }

    private static ValueKind kind(CType type, CodeObjectVersion version) {
        return switch (type.form()) {
            case POINTER ->
                addressSpace(type) == Qualifier.LOCAL ? ValueKind.DYNAMIC_SHARED_POINTER : ValueKind.GLOBAL_BUFFER;
            // HIP's runtime takes an image for an object of its own, and overwrites the argument.
            case TEXTURE -> version == CodeObjectVersion.V3 ? ValueKind.IMAGE : ValueKind.GLOBAL_BUFFER;
            case IMAGE -> ValueKind.IMAGE;
            case SAMPLER -> ValueKind.SAMPLER;
            case QUEUE -> ValueKind.QUEUE;
            case VALUE, INCOMPLETE, ARRAY, RECORD -> type.has(Qualifier.PIPE) ? ValueKind.PIPE : ValueKind.BY_VALUE;
        };
    }

    private static @Nullable Qualifier addressSpace(CType pointer) {
        return inner(pointer).qualifier(Qualifier.Kind.ADDRESS_SPACE);
    }

    private static CType inner(CType type) {
        return Objects.requireNonNull(type.inner());
    }
}
