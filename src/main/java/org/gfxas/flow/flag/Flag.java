package org.gfxas.flow.flag;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.decode.Access;

/**
 * A comparison or a carry, and what has become of it on one path. The parts are instructions, or {@link DecodedCode#NONE}.
 *
 * @param access its register: {@code scc}, or a lane mask in {@code vcc} or in SGPRs
 * @param firstReader the first that has read the register since the producer
 * @param replacer the first that has written it since
 * @param writer the last that has written it
 */
public record Flag(int access, int producer, int firstReader, int replacer, int writer) {
    static Flag of(int access, int producer) {
        return new Flag(access, producer, DecodedCode.NONE, DecodedCode.NONE, producer);
    }

    public int register() {
        return Access.first(access);
    }

    boolean isReplaced() {
        return replacer != DecodedCode.NONE;
    }

    boolean wasRead() {
        return firstReader != DecodedCode.NONE;
    }

    Flag readBy(int instruction) {
        return wasRead() ? this : new Flag(access, producer, instruction, replacer, writer);
    }

    Flag writtenBy(int instruction) {
        return new Flag(access, producer, firstReader, isReplaced() ? replacer : instruction, instruction);
    }

    /** Whether both would give the same findings, but for the first instruction that they blame. */
    boolean isLike(Flag other) {
        return producer == other.producer
                && writer == other.writer
                && isReplaced() == other.isReplaced()
                && wasRead() == other.wasRead();
    }
}
