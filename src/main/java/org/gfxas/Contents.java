package org.gfxas;

import java.util.List;

/**
 * The code objects of a file, from {@link Gfxas#contents}.
 *
 * @param result the messages; its output is empty
 * @param codeObjects in the order in which they lie
 * @param otherEntries those of its bundles that are for no AMD GPU, such as SPIR-V; both lists are empty exactly if there
 *     was an error
 * @param holdsNone whether that error is only that the file has no code for an AMD GPU, or none for the chosen processor
 */
public record Contents(Result result, List<DeviceCode> codeObjects, List<DeviceCode> otherEntries, boolean holdsNone) {
    /** Copies the lists. */
    public Contents {
        codeObjects = List.copyOf(codeObjects);
        otherEntries = List.copyOf(otherEntries);
    }
}
