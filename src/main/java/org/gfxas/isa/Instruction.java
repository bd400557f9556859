package org.gfxas.isa;

/**
 * What all the forms of a mnemonic share.
 *
 * @param implicitReads the {@link Implicit} registers that it reads, as bits
 */
public record Instruction(String mnemonic, Unit unit, int implicitReads, int implicitWrites) {
    public boolean reads(Implicit register) {
        return (implicitReads & register.bit()) != 0;
    }

    public boolean writes(Implicit register) {
        return (implicitWrites & register.bit()) != 0;
    }
}
