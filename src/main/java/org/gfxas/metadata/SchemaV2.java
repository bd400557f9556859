package org.gfxas.metadata;

import static org.gfxas.metadata.Shape.FLAG;
import static org.gfxas.metadata.Shape.INTEGER;
import static org.gfxas.metadata.Shape.TEXT;
import static org.gfxas.metadata.Shape.oneOf;

import java.util.List;

/** The keys of {@code .amd_amdgpu_hsa_metadata}, in the order in which they are printed, with the model's names. */
final class SchemaV2 {
    static final String SIZE = "Size";
    static final String ALIGN = "Align";
    static final String VALUE_TYPE = "ValueType";
    static final String CODE_PROPS = "CodeProps";
    static final String DEBUG_PROPS = "DebugProps";
    static final String DEBUGGER_VERSION = "DebuggerABIVersion";

    private static final Shape REGISTER = new Shape.Int(Short.SIZE, 0xffff);
    private static final Shape U16 = new Shape.Int(Short.SIZE, 0);
    private static final Shape U32 = new Shape.Int(Integer.SIZE, 0);
    private static final Shape NUMBERS = new Shape.Items(U32, 0);
    private static final Shape ACCESS = oneOf("Default", "ReadOnly", "WriteOnly", "ReadWrite");
    private static final Shape ADDRESS_SPACE = oneOf("Private", "Global", "Constant", "Local", "Generic", "Region");
    private static final Shape TYPE =
            oneOf("Struct", "I8", "U8", "I16", "U16", "F16", "I32", "U32", "F32", "I64", "U64", "F64");
    private static final Shape KIND = oneOf(
            "ByValue",
            "GlobalBuffer",
            "DynamicSharedPointer",
            "Sampler",
            "Image",
            "Pipe",
            "Queue",
            "HiddenGlobalOffsetX",
            "HiddenGlobalOffsetY",
            "HiddenGlobalOffsetZ",
            "HiddenNone",
            "HiddenPrintfBuffer",
            "HiddenHostcallBuffer",
            "HiddenDefaultQueue",
            "HiddenCompletionAction",
            "HiddenMultiGridSyncArg");

    private static final Shape ARGUMENT = fields(
            "argument",
            optional("Name", TEXT, Keys.NAME),
            optional("TypeName", TEXT, Keys.TYPE_NAME),
            required(SIZE, U32, Keys.SIZE),
            required(ALIGN, U32, Keys.ALIGNMENT),
            required("ValueKind", KIND, Keys.VALUE_KIND),
            optional(VALUE_TYPE, TYPE, ".value_type"),
            optional("PointeeAlign", U32, ".pointee_align"),
            optional("AddrSpaceQual", ADDRESS_SPACE, Keys.ADDRESS_SPACE),
            optional("AccQual", ACCESS, ".access"),
            optional("ActualAccQual", ACCESS, ".actual_access"),
            optional("IsConst", FLAG, ".is_const"),
            optional("IsRestrict", FLAG, ".is_restrict"),
            optional("IsVolatile", FLAG, ".is_volatile"),
            optional("IsPipe", FLAG, ".is_pipe"));

    private static final Shape ATTRIBUTES = fields(
            "Attrs",
            optional("ReqdWorkGroupSize", NUMBERS, Keys.REQD_WORKGROUP_SIZE),
            optional("WorkGroupSizeHint", NUMBERS, ".workgroup_size_hint"),
            optional("VecTypeHint", TEXT, ".vec_type_hint"),
            optional("RuntimeHandle", TEXT, ".device_enqueue_symbol"));

    private static final Shape CODE = fields(
            CODE_PROPS,
            required("KernargSegmentSize", INTEGER, Keys.KERNARG_SEGMENT_SIZE),
            required("GroupSegmentFixedSize", U32, Keys.GROUP_SEGMENT_FIXED_SIZE),
            required("PrivateSegmentFixedSize", U32, Keys.PRIVATE_SEGMENT_FIXED_SIZE),
            required("KernargSegmentAlign", U32, Keys.KERNARG_SEGMENT_ALIGN),
            required("WavefrontSize", U32, Keys.WAVEFRONT_SIZE),
            optional("NumSGPRs", U16, Keys.SGPR_COUNT),
            optional("NumVGPRs", U16, Keys.VGPR_COUNT),
            optional("MaxFlatWorkGroupSize", U32, Keys.MAX_FLAT_WORKGROUP_SIZE),
            optional("IsDynamicCallStack", FLAG, ".uses_dynamic_stack"),
            optional("IsXNACKEnabled", FLAG, ""),
            optional("NumSpilledSGPRs", U16, ".sgpr_spill_count"),
            optional("NumSpilledVGPRs", U16, ".vgpr_spill_count"));

    private static final Shape DEBUG = fields(
            DEBUG_PROPS,
            optional(DEBUGGER_VERSION, NUMBERS, ""),
            optional("ReservedNumVGPRs", U16, ""),
            optional("ReservedFirstVGPR", REGISTER, ""),
            optional("PrivateSegmentBufferSGPR", REGISTER, ""),
            optional("WavefrontPrivateSegmentOffsetSGPR", REGISTER, ""));

    private static final Shape KERNEL = fields(
            "kernel",
            required("Name", TEXT, Keys.NAME),
            required("SymbolName", TEXT, Keys.SYMBOL),
            optional("Language", TEXT, ".language"),
            optional("LanguageVersion", NUMBERS, ".language_version"),
            optional("Attrs", ATTRIBUTES, ""),
            optional("Args", new Shape.Items(ARGUMENT, 0), Keys.ARGS),
            optional(CODE_PROPS, CODE, ""),
            optional(DEBUG_PROPS, DEBUG, ""));

    static final Shape.Fields ROOT = fields(
            "metadata",
            required("Version", NUMBERS, Keys.VERSION),
            optional("Printf", new Shape.Items(TEXT, 0), Keys.PRINTF),
            optional("Kernels", new Shape.Items(KERNEL, 0), Keys.KERNELS));

    private SchemaV2() {}

    private static Shape.Fields fields(String noun, Shape.Key... keys) {
        return new Shape.Fields(noun, false, List.of(keys));
    }

    private static Shape.Key required(String name, Shape shape, String modelName) {
        return new Shape.Key(name, true, shape, modelName);
    }

    private static Shape.Key optional(String name, Shape shape, String modelName) {
        return new Shape.Key(name, false, shape, modelName);
    }
}
