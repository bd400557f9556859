package org.gfxas.metadata;

import java.util.List;

/** The keys of the key-value stream. A key's number is its place in this table. */
enum StreamKey {
    IGNORED("ignored", Nesting.FILE, Payload.NONE, ""),
    FORMAT_VERSION("format version", Nesting.FILE, Payload.U16, ""),
    LANGUAGE("language", Nesting.FILE, Payload.U8, ".language", "OpenCL C", "HCC", "OpenMP", "OpenCL C++"),
    LANGUAGE_VERSION("language version", Nesting.FILE, Payload.U16, ".language_version"),
    KERNEL_BEGIN("kernel begins", Nesting.FILE, Payload.NONE, ""),
    KERNEL_END("kernel ends", Nesting.KERNEL, Payload.NONE, ""),
    KERNEL_NAME("kernel name", Nesting.KERNEL, Payload.STRING, Keys.NAME),
    ARGUMENT_BEGIN("argument begins", Nesting.KERNEL, Payload.NONE, ""),
    ARGUMENT_END("argument ends", Nesting.ARGUMENT, Payload.NONE, ""),
    SIZE("size", Nesting.ARGUMENT, Payload.U32, Keys.SIZE),
    ALIGNMENT("alignment", Nesting.ARGUMENT, Payload.U32, Keys.ALIGNMENT),
    TYPE_NAME("type name", Nesting.ARGUMENT, Payload.STRING, Keys.TYPE_NAME),
    ARGUMENT_NAME("argument name", Nesting.ARGUMENT, Payload.STRING, Keys.NAME),
    KIND(
            "kind",
            Nesting.ARGUMENT,
            Payload.U8,
            Keys.VALUE_KIND,
            "by_value",
            "global_buffer",
            "image",
            "sampler",
            "queue"),
    VALUE_TYPE(
            "value type",
            Nesting.ARGUMENT,
            Payload.U16,
            ".value_type",
            "struct",
            "i8",
            "u8",
            "i16",
            "u16",
            "f16",
            "i32",
            "u32",
            "f32",
            "i64",
            "u64",
            "f64"),
    ADDRESS_SPACE(
            "address space",
            Nesting.ARGUMENT,
            Payload.U8,
            Keys.ADDRESS_SPACE,
            "private",
            "global",
            "constant",
            "local"),
    ACCESS("access", Nesting.ARGUMENT, Payload.U8, ".access", "", "read_only", "write_only", "read_write"),
    CONST("const", Nesting.ARGUMENT, Payload.NONE, ".is_const"),
    RESTRICT("restrict", Nesting.ARGUMENT, Payload.NONE, ".is_restrict"),
    VOLATILE("volatile", Nesting.ARGUMENT, Payload.NONE, ".is_volatile"),
    PIPE("pipe", Nesting.ARGUMENT, Payload.NONE, ".is_pipe"),
    REQUIRED_SIZE("required work-group size", Nesting.KERNEL, Payload.THREE_U32, Keys.REQD_WORKGROUP_SIZE),
    SIZE_HINT("work-group size hint", Nesting.KERNEL, Payload.THREE_U32, ".workgroup_size_hint"),
    VECTOR_TYPE_HINT("vector type hint", Nesting.KERNEL, Payload.STRING, ".vec_type_hint");

    /** The format names keys up to this one, but gives no width for those beyond the table. */
    static final int LAST_NAMED = 31;

    /** Version 1, revision 0. */
    static final int VERSION = 0x100;

    /** Where a key may stand. */
    enum Nesting {
        FILE("outside kernels"),
        KERNEL("in a kernel, outside its arguments"),
        ARGUMENT("in an argument");

        final String place;

        Nesting(String place) {
            this.place = place;
        }
    }

    /** What follows a key. A string's width is that of its length. */
    enum Payload {
        NONE(0),
        U8(1),
        U16(2),
        U32(4),
        THREE_U32(12),
        STRING(4);

        final int width;

        Payload(int width) {
            this.width = width;
        }
    }

    final Nesting scope;
    final Payload form;
    final String modelName;

    /** The model's word for each value, where an empty one stands for no key; none if the value is a plain number. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> words;

    private final String meaning;

    StreamKey(String meaning, Nesting scope, Payload form, String modelName, String... words) {
        this.meaning = meaning;
        this.scope = scope;
        this.form = form;
        this.modelName = modelName;
        this.words = List.of(words);
    }

    int number() {
        return ordinal();
    }

    String describe() {
        return "key " + number() + " (" + meaning + ")";
    }
}
