package org.gfxas.signature;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.signature.CType.Category;

/** The types that OpenCL and HIP give a name. */
public final class BuiltInTypes {
    static final String TEXTURE = "__hip_texture";
    static final List<String> WIDE_INTEGERS = List.of("__int128", "__int128_t", "__uint128_t");

    /** The scalars of 1, 2, 4, 8 and 16 bytes that also come as vectors. */
    private static final List<String> ELEMENTS = List.of(
            "char uchar", "short ushort half __half", "int uint float", "long ulong longlong ulonglong double", "");

    /** The other scalars of those sizes. */
    private static final List<String> SCALARS = List.of(
            "bool _Bool int8_t uint8_t __hip_fp8_e4m3 __hip_fp8_e5m2 __hip_fp8_e4m3_fnuz __hip_fp8_e5m2_fnuz",
            "int16_t uint16_t char16_t _Float16 __fp16 __bf16 hip_bfloat16 __hip_bfloat16",
            "int32_t uint32_t char32_t wchar_t __hip_bfloat162 atomic_int atomic_uint atomic_float atomic_flag",
            "int64_t uint64_t size_t ssize_t ptrdiff_t intptr_t uintptr_t hipComplex hipFloatComplex atomic_long"
                    + " atomic_ulong atomic_double atomic_size_t atomic_ptrdiff_t atomic_intptr_t atomic_uintptr_t",
            "__int128 __int128_t __uint128_t hipDoubleComplex");

    /** The scalars that are classes in HIP, as its vectors of up to four lanes are. */
    private static final String CLASSES = "half __half hip_bfloat16 __hip_bfloat16 __hip_bfloat162 hipComplex"
            + " hipFloatComplex hipDoubleComplex __hip_fp8_e4m3 __hip_fp8_e5m2 __hip_fp8_e4m3_fnuz __hip_fp8_e5m2_fnuz";

    private static final int[] LANES = {1, 2, 3, 4, 8, 16};
    private static final String IMAGES = "1d 1d_array 1d_buffer 2d 2d_array 2d_depth 2d_array_depth 2d_msaa"
            + " 2d_array_msaa 2d_msaa_depth 2d_array_msaa_depth 3d";
    private static final List<String> SIGNS = List.of("signed", "unsigned");

    /** C's integers, less their sign and with their words sorted, and OpenCL's names for them. */
    private static final Map<String, String> INTEGERS = Map.of(
            "", "int",
            "int", "int",
            "char", "char",
            "short", "short",
            "int short", "short",
            "long", "long",
            "int long", "long",
            "long long", "long",
            "int long long", "long",
            "__int128", "__int128");

    private static final Map<String, CType> BY_NAME = byName();

    /** What HIP has in the place of some of those. */
    private static final Map<String, CType> OF_HIP = ofHip();

    private BuiltInTypes() {}

    /** Whether the word names a type, alone or with others. */
    public static boolean isTypeWord(String word) {
        return BY_NAME.containsKey(word) || SIGNS.contains(word);
    }

    /** The type that some such words name together, as {@code unsigned long long} do. */
    public static CType named(List<String> words, Language language, int position) {
        List<String> rest = new ArrayList<>(words);
        boolean unsigned = rest.remove("unsigned");
        if (!unsigned) {
            rest.remove("signed");
        }
        Collections.sort(rest);
        String integer = INTEGERS.get(String.join(" ", rest));
        CType type = BY_NAME.get(integer != null ? integer : String.join(" ", words));
        if (type == null) {
            throw new SourceError(position, "'" + String.join(" ", words) + "' is no type");
        }
        if (language == Language.HIP && OF_HIP.containsKey(type.name())) {
            return OF_HIP.get(type.name());
        }
        return unsigned ? BY_NAME.getOrDefault("u" + integer, type) : type;
    }

    /** Whether it is one of the vectors whose size depends on the language. */
    public static boolean isThreeVector(CType type) {
        CType ofHip = OF_HIP.get(type.name());
        return ofHip != null && ofHip.size() == 3 * ofHip.alignment();
    }

    /** The error for a word that stands where a type must. */
    public static SourceError unknown(String word, int position) {
        List<String> known = new ArrayList<>(BY_NAME.keySet());
        known.addAll(SIGNS);
        known.addAll(List.of("struct", "union", "enum"));
        for (Qualifier qualifier : Qualifier.values()) {
            known.add(qualifier.id());
        }
        return new SourceError(Message.error(position, "unknown type '" + word + "'")
                .suggesting(word, known, "; write a type of OpenCL or HIP, or a struct with its members"));
    }

    private static Map<String, CType> byName() {
        Map<String, CType> types = new LinkedHashMap<>();
        for (int power = 0; power < SCALARS.size(); power++) {
            for (String element : words(ELEMENTS.get(power))) {
                add(types, Category.VALUE, element, 1 << power);
                for (int lanes : LANES) {
                    add(types, Category.VALUE, element + lanes, (lanes == 3 ? 4 : lanes) << power);
                }
            }
            for (String scalar : words(SCALARS.get(power))) {
                add(types, Category.VALUE, scalar, 1 << power);
            }
        }
        for (String image : words(IMAGES)) {
            add(types, Category.IMAGE, "image" + image + "_t", CType.ADDRESS_BYTES);
        }
        for (String handle : words("hipTextureObject_t hipSurfaceObject_t")) {
            types.put(handle, CType.incomplete("void").pointer().renamed(handle));
        }
        add(types, Category.SAMPLER, "sampler_t", CType.ADDRESS_BYTES);
        add(types, Category.QUEUE, "queue_t", CType.ADDRESS_BYTES);
        types.put("void", CType.incomplete("void"));
        types.put(TEXTURE, CType.incomplete(TEXTURE));
        types.put("dim3", dim3());
        return Collections.unmodifiableMap(types);
    }

    private static Map<String, CType> ofHip() {
        Map<String, CType> types = new HashMap<>();
        for (String name : words(CLASSES)) {
            types.put(name, Objects.requireNonNull(BY_NAME.get(name)).withConstructor());
        }
        for (int power = 0; power < ELEMENTS.size(); power++) {
            for (String element : words(ELEMENTS.get(power))) {
                for (int lanes = 1; lanes <= 4; lanes++) {
                    CType vector = CType.of(
                            Category.VALUE, element + lanes, lanes << power, (lanes == 3 ? 1 : lanes) << power);
                    types.put(vector.name(), vector.withConstructor());
                }
            }
        }
        return types;
    }

    private static CType dim3() {
        CType count = CType.of(Category.VALUE, "uint", Integer.BYTES, Integer.BYTES);
        MemberLayout layout = new MemberLayout(false);
        for (String axis : words("x y z")) {
            layout.add(axis, count, count.alignment(), Message.NOWHERE);
        }
        return layout.toType("dim3", 1, false, Language.HIP).withConstructor();
    }

    private static void add(Map<String, CType> types, Category form, String name, int size) {
        types.put(name, CType.of(form, name, size, size));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }
}
