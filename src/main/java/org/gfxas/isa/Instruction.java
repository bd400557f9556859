package org.gfxas.isa;

import org.jspecify.annotations.Nullable;

/**
 * What all the forms of a mnemonic share.
 *
 * @param operandLayout the fields that the hardware reads inside its last operand, where that is a plain number
 */
public record Instruction(
        String mnemonic,
        Unit unit,
        Operation operation,
        @Nullable Encoding operandLayout) {}
