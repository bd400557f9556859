package org.gfxas.driver;

import java.util.List;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Edit;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.MessageSeverity;
import org.jspecify.annotations.Nullable;

/**
 * A message as the user gets it: at the severity that the options give it, and with files and lines for its positions.
 *
 * @param edits the changes to the source that together cure it
 */
public record PlacedMessage(
        MessageSeverity severity, @Nullable Check check, Remark remark, List<Remark> notes, List<Edit> edits) {
    /**
     * A text and what it is about.
     *
     * @param file null if it concerns no single file
     * @param location null if it concerns a whole file, or none
     */
    public record Remark(@Nullable String file, @Nullable Location location, String text) {
        /** The same for two remarks on one place. */
        String place() {
            return location == null ? String.valueOf(file) : file + ":" + location.line() + ":" + location.column();
        }
    }
}
