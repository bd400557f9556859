package org.gfxas.flow.flag;

/**
 * A reader that does not get the flag that it was meant to.
 *
 * @param needsAddress whether it takes an address, made of its result and the producer's, to show that
 */
public record Loss(Flag flag, int reader, boolean needsAddress) {
    public enum Kind {
        REPLACED,
        /** A low half leaves a signed overflow in the place of its carry. */
        OVERFLOW,
        /** A low half leaves no carry, or leaves it elsewhere, so an older flag is read. */
        NO_CARRY
    }

    public Kind kind() {
        return flag.isReplaced() ? Kind.REPLACED : flag.writer() == flag.producer() ? Kind.OVERFLOW : Kind.NO_CARRY;
    }
}
