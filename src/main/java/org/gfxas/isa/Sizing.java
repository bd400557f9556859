package org.gfxas.isa;

import java.util.ArrayList;
import java.util.List;

/** How an operand's width follows from the modifiers. It reads them from the words, so it serves both directions. */
public enum Sizing {
    FIXED(""),
    BUFFER_ADDRESS("idxen, offen and addr64"),
    BUFFER_DATA("tfe"),
    IMAGE_DATA("dmask, d16 and tfe"),
    IMAGE_ADDRESS("dim and a16"),
    MATRIX_FORMAT("the matrix's format");

    /** The modifiers leave the width open. */
    public static final int OPEN = -1;

    // By the value of dim.
    private static final int[] COORDINATES = {1, 2, 3, 3, 2, 3, 3, 4};
    private static final int[] GRADIENT_AXES = {1, 2, 3, 2, 1, 2, 2, 2};
    // By the value of a matrix's format: fp8, bf8, fp6, bf6, fp4. The rest are reserved, and sized as the first.
    private static final int[] ELEMENT_BITS = {8, 8, 6, 6, 4, 8, 8, 8};

    private final String cause;

    Sizing(String cause) {
        this.cause = cause;
    }

    /** The modifiers that decide the width, for a message. */
    public String cause() {
        return cause;
    }

    /** Whether so many fields decide the width that {@link #decidingFields} does not list them. */
    public boolean isOfImage() {
        return this == IMAGE_DATA || this == IMAGE_ADDRESS;
    }

    /** The fields that {@link #width} reads. */
    public List<Field> decidingFields(Encoding encoding, Operand operand) {
        List<Field> fields = new ArrayList<>();
        List<SizingField> names =
                switch (this) {
                    case BUFFER_ADDRESS -> List.of(SizingField.IDXEN, SizingField.OFFEN, SizingField.ADDR64);
                    case BUFFER_DATA -> List.of(SizingField.TFE);
                    case MATRIX_FORMAT -> formatFields(operand);
                    default -> List.of();
                };
        for (SizingField name : names) {
            Field field = encoding.field(name);
            if (field != null) {
                fields.add(field);
            }
        }
        return fields;
    }

    /** The number of registers that the operand must have: 0 for {@code off}, or {@link #OPEN}. */
    public int width(InstructionSet set, Form form, Operand operand, int[] words) {
        Encoding encoding = form.encoding();
        return switch (this) {
            case FIXED -> OPEN;
            case BUFFER_ADDRESS ->
                encoding.read(SizingField.IDXEN, words)
                        + encoding.read(SizingField.OFFEN, words)
                        + 2 * encoding.read(SizingField.ADDR64, words);
            case BUFFER_DATA -> Long.numberOfTrailingZeros(operand.widths()) + encoding.read(SizingField.TFE, words);
            case IMAGE_DATA -> imageData(set, form, words);
            case IMAGE_ADDRESS -> encoding.field(SizingField.DIM) == null ? OPEN : imageAddress(form, words);
            case MATRIX_FORMAT -> matrix(form, operand, words);
        };
    }

    private static int imageData(InstructionSet set, Form form, int[] words) {
        Encoding encoding = form.encoding();
        int components =
                form.is(Trait.GATHER) ? 4 : Math.max(1, Integer.bitCount(encoding.read(SizingField.DMASK, words)));
        boolean packed = set.has(Property.PACKED_D16) && encoding.read(SizingField.D16, words) != 0;
        return (packed ? (components + 1) / 2 : components) + encoding.read(SizingField.TFE, words);
    }

    private static int imageAddress(Form form, int[] words) {
        int dimension = form.encoding().read(SizingField.DIM, words);
        int components = (form.is(Trait.NO_COORDINATES) ? 0 : COORDINATES[dimension]) + count(form, Trait.LEVEL);
        int axes = form.is(Trait.GRADIENTS) ? GRADIENT_AXES[dimension] : 0;
        return count(form, Trait.TEXEL_OFFSET)
                + count(form, Trait.BIAS)
                + count(form, Trait.DEPTH_COMPARE)
                + 2 * (form.is(Trait.HALF_GRADIENTS) ? (axes + 1) / 2 : axes)
                + (form.encoding().read(SizingField.A16, words) != 0 ? (components + 1) / 2 : components);
    }

    private static int matrix(Form form, Operand operand, int[] words) {
        Encoding encoding = form.encoding();
        List<SizingField> fields = formatFields(operand);
        int format = encoding.read(fields.get(0), words) + encoding.read(fields.get(1), words);
        int widest = Long.SIZE - 1 - Long.numberOfLeadingZeros(operand.widths());
        return widest * ELEMENT_BITS[format] / Byte.SIZE;
    }

    /** The two names that the field of a matrix's format has. An encoding has one of them. */
    private static List<SizingField> formatFields(Operand operand) {
        boolean first = operand.field() != null && operand.field().name().equals("src0");
        return first
                ? List.of(SizingField.CBSZ, SizingField.MATRIX_A_FMT)
                : List.of(SizingField.BLGP, SizingField.MATRIX_B_FMT);
    }

    private static int count(Form form, Trait trait) {
        return form.is(trait) ? 1 : 0;
    }
}
