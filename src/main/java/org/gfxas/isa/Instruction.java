package org.gfxas.isa;

import org.jspecify.annotations.Nullable;

/**
 * What all the forms of a mnemonic share.
 *
 * @param implicitReads the {@link Implicit} registers that it reads, as bits
 * @param operandLayout the fields that the hardware reads inside its last operand, where that is a plain number
 */
public record Instruction(
        String mnemonic,
        Unit unit,
        Operation operation,
        int implicitReads,
        int implicitWrites,
        @Nullable Encoding operandLayout) {
    public boolean reads(Implicit register) {
        return (implicitReads & register.bit()) != 0;
    }

    public boolean writes(Implicit register) {
        return (implicitWrites & register.bit()) != 0;
    }
}
