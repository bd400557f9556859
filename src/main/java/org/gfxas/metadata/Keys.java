package org.gfxas.metadata;

/** The keys of the model that code reads or writes by name. */
public final class Keys {
    public static final String VERSION = "amdhsa.version";
    public static final String TARGET = "amdhsa.target";
    public static final String PRINTF = "amdhsa.printf";
    public static final String KERNELS = "amdhsa.kernels";

    public static final String NAME = ".name";
    public static final String SYMBOL = ".symbol";
    public static final String ARGS = ".args";
    public static final String KERNARG_SEGMENT_SIZE = ".kernarg_segment_size";
    public static final String KERNARG_SEGMENT_ALIGN = ".kernarg_segment_align";
    public static final String GROUP_SEGMENT_FIXED_SIZE = ".group_segment_fixed_size";
    public static final String PRIVATE_SEGMENT_FIXED_SIZE = ".private_segment_fixed_size";
    public static final String WAVEFRONT_SIZE = ".wavefront_size";
    public static final String SGPR_COUNT = ".sgpr_count";
    public static final String VGPR_COUNT = ".vgpr_count";
    public static final String MAX_FLAT_WORKGROUP_SIZE = ".max_flat_workgroup_size";
    public static final String REQD_WORKGROUP_SIZE = ".reqd_workgroup_size";

    public static final String OFFSET = ".offset";
    public static final String SIZE = ".size";
    public static final String VALUE_KIND = ".value_kind";
    public static final String ADDRESS_SPACE = ".address_space";
    public static final String TYPE_NAME = ".type_name";

    /** The model's own key, for the formats that store an argument's alignment in place of its offset. */
    public static final String ALIGNMENT = "gfxas.align";

    private Keys() {}

    /** Whether an integer, or a list of them, belongs under this key of a kernel. */
    public static boolean holdsIntegers(String kernelKey) {
        Shape.Key key = Schema.KERNEL.key(kernelKey);
        Shape shape = key == null ? Shape.ANY : key.shape();
        return (shape instanceof Shape.Any any && any.readAsInteger())
                || (shape instanceof Shape.Items items ? items.item() : shape) instanceof Shape.Int;
    }
}
