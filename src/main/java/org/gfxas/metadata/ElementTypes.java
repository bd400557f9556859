package org.gfxas.metadata;

import static java.util.Map.entry;

import java.util.Map;

/** Finds the {@code .value_type} that a type's name implies, since metadata from v3 on seldom states it. */
public final class ElementTypes {
    private static final String OTHER = "struct";
    private static final Map<String, String> BY_NAME = Map.ofEntries(
            entry("char", "i8"),
            entry("signed char", "i8"),
            entry("int8_t", "i8"),
            entry("uchar", "u8"),
            entry("unsigned char", "u8"),
            entry("uint8_t", "u8"),
            entry("short", "i16"),
            entry("int16_t", "i16"),
            entry("ushort", "u16"),
            entry("unsigned short", "u16"),
            entry("uint16_t", "u16"),
            entry("int", "i32"),
            entry("int32_t", "i32"),
            entry("uint", "u32"),
            entry("unsigned", "u32"),
            entry("unsigned int", "u32"),
            entry("uint32_t", "u32"),
            entry("long", "i64"),
            entry("long long", "i64"),
            entry("int64_t", "i64"),
            entry("ulong", "u64"),
            entry("unsigned long", "u64"),
            entry("unsigned long long", "u64"),
            entry("uint64_t", "u64"),
            entry("size_t", "u64"),
            entry("half", "f16"),
            entry("_Float16", "f16"),
            entry("__half", "f16"),
            entry("float", "f32"),
            entry("double", "f64"));

    private ElementTypes() {}

    /** The type of a scalar, of a vector's lane, or of the scalar or lane that a pointer leads to. */
    static String of(String typeName) {
        String pointee = withoutTrailing("* ", typeName);
        return BY_NAME.getOrDefault(pointee, BY_NAME.getOrDefault(withoutTrailing("0123456789", pointee), OTHER));
    }

    /** Whether both types are known, and one is a floating-point type whose bits mean something else in the other. */
    public static boolean areAtOdds(String typeName, String otherName) {
        String one = of(typeName);
        String other = of(otherName);
        boolean known = !one.equals(OTHER) && !other.equals(OTHER);
        return known && !one.equals(other) && (one.startsWith("f") || other.startsWith("f"));
    }

    private static String withoutTrailing(String characters, String text) {
        int end = text.length();
        while (end > 0 && characters.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
