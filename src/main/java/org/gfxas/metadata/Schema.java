package org.gfxas.metadata;

import static org.gfxas.metadata.Shape.ANY;
import static org.gfxas.metadata.Shape.FLAG;
import static org.gfxas.metadata.Shape.INTEGER;
import static org.gfxas.metadata.Shape.TEXT;
import static org.gfxas.metadata.Shape.oneOf;

import java.util.ArrayList;
import java.util.List;

/** The keys of {@code .amdgpu_metadata}. Those that take anything are standard, but LLVM does not check their values. */
final class Schema {
    private static final Shape ACCESS = oneOf("read_only", "write_only", "read_write");
    private static final Shape PAIR = new Shape.Items(INTEGER, 2);
    private static final Shape TRIPLE = new Shape.Items(INTEGER, 3);

    private static final Shape ARGUMENT = fields(
            "argument",
            optional(Keys.NAME, TEXT),
            optional(Keys.TYPE_NAME, TEXT),
            required(Keys.SIZE, INTEGER),
            required(Keys.OFFSET, INTEGER),
            required(Keys.VALUE_KIND, valueKinds()),
            optional(".value_type", ANY),
            optional(".pointee_align", INTEGER),
            optional(Keys.ADDRESS_SPACE, oneOf("private", "global", "constant", "local", "generic", "region")),
            optional(".access", ACCESS),
            optional(".actual_access", ACCESS),
            optional(".is_const", FLAG),
            optional(".is_restrict", FLAG),
            optional(".is_volatile", FLAG),
            optional(".is_pipe", FLAG));

    static final Shape.Fields KERNEL = fields(
            "kernel",
            required(Keys.NAME, TEXT),
            required(Keys.SYMBOL, TEXT),
            optional(".kind", ANY),
            optional(".language", oneOf("OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler")),
            optional(".language_version", PAIR),
            optional(Keys.ARGS, new Shape.Items(ARGUMENT, 0)),
            optional(Keys.REQD_WORKGROUP_SIZE, TRIPLE),
            optional(".workgroup_size_hint", TRIPLE),
            optional(".cluster_dims", TRIPLE),
            optional(".vec_type_hint", TEXT),
            optional(".device_enqueue_symbol", TEXT),
            required(Keys.KERNARG_SEGMENT_SIZE, INTEGER),
            required(Keys.KERNARG_SEGMENT_ALIGN, INTEGER),
            required(Keys.GROUP_SEGMENT_FIXED_SIZE, INTEGER),
            required(Keys.PRIVATE_SEGMENT_FIXED_SIZE, INTEGER),
            required(Keys.WAVEFRONT_SIZE, INTEGER),
            required(Keys.SGPR_COUNT, INTEGER),
            required(Keys.VGPR_COUNT, INTEGER),
            optional(".agpr_count", Shape.UNCHECKED_INTEGER),
            required(Keys.MAX_FLAT_WORKGROUP_SIZE, INTEGER),
            optional(".max_num_workgroups_x", Shape.UNCHECKED_INTEGER),
            optional(".max_num_workgroups_y", Shape.UNCHECKED_INTEGER),
            optional(".max_num_workgroups_z", Shape.UNCHECKED_INTEGER),
            optional(".sgpr_spill_count", INTEGER),
            optional(".vgpr_spill_count", INTEGER),
            optional(".uses_dynamic_stack", FLAG),
            optional(".workgroup_processor_mode", INTEGER),
            optional(".uniform_work_group_size", INTEGER));

    static final Shape ROOT = fields(
            "metadata",
            required(Keys.VERSION, PAIR),
            optional(Keys.TARGET, ANY),
            optional(Keys.PRINTF, new Shape.Items(TEXT, 0)),
            required(Keys.KERNELS, new Shape.Items(KERNEL, 0)));

    private Schema() {}

    private static Shape.Fields fields(String noun, Shape.Key... keys) {
        return new Shape.Fields(noun, true, List.of(keys));
    }

    private static Shape.Key required(String name, Shape shape) {
        return new Shape.Key(name, true, shape, name);
    }

    private static Shape.Key optional(String name, Shape shape) {
        return new Shape.Key(name, false, shape, name);
    }

    private static Shape valueKinds() {
        List<String> ids = new ArrayList<>();
        for (ValueKind kind : ValueKind.values()) {
            ids.add(kind.id());
        }
        return new Shape.Text(List.copyOf(ids));
    }
}
