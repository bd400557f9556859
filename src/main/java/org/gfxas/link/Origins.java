package org.gfxas.link;

import org.gfxas.diagnostic.Message;

/** Where the parts of an object stand in its source. Asked only when there is something to report. */
public interface Origins {
    /** For an object that was read from a file. */
    Origins UNKNOWN = new Origins() {
        @Override
        public int ofRelocation(int section, long offset) {
            return Message.NOWHERE;
        }

        @Override
        public int ofSymbol(int symbol) {
            return Message.NOWHERE;
        }
    };

    /** The position of what asked for the relocation at that offset of a section, or {@link Message#NOWHERE}. */
    int ofRelocation(int section, long offset);

    /** The position of a symbol's definition, or {@link Message#NOWHERE}. */
    int ofSymbol(int symbol);
}
