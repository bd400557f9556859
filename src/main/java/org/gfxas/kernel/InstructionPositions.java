package org.gfxas.kernel;

import org.gfxas.diagnostic.Message;

/** Leads from an instruction of an object back to its source. */
public interface InstructionPositions {
    /** For a file that has no source, or whose sections a link has laid out anew. */
    InstructionPositions NONE = new InstructionPositions() {
        @Override
        public int instruction(int section, long offset) {
            return Message.NOWHERE;
        }
    };

    /** The position of the instruction at this offset of a section; {@link Message#NOWHERE} for words of data. */
    int instruction(int section, long offset);
}
