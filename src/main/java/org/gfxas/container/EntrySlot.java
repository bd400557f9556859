package org.gfxas.container;

import java.io.IOException;
import org.gfxas.elf.Bytes;

/** Where an entry lies in its container, as far as it takes to put another there. */
public interface EntrySlot {
    /** It cannot be done. The message goes on from "cannot be replaced: ". */
    final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        Refusal(String reason) {
            super(reason);
        }
    }

    /** A view of the whole container, in which the entry has other contents. */
    ByteRange replace(Bytes contents) throws IOException, Refusal;
}
