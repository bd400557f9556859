package org.gfxas.isa;

/** A register such as {@code vcc}. A width of {@link #ANY_WIDTH} suits operands of every size. */
public record NamedRegister(String name, int code, int width, OperandKind kind) {
    public static final int ANY_WIDTH = 0;
}
