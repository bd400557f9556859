package org.gfxas;

import java.util.List;

/**
 * The code objects of a file, from {@link Gfxas#contents}.
 *
 * @param result the messages; its output is empty
 * @param codeObjects in the order in which they lie; empty exactly if there was an error
 */
public record Contents(Result result, List<DeviceCode> codeObjects) {
    /** Copies the list. */
    public Contents {
        codeObjects = List.copyOf(codeObjects);
    }
}
