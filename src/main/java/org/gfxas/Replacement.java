package org.gfxas;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.gfxas.driver.Replacer;
import org.jspecify.annotations.Nullable;

/** A file with one code object replaced, from {@link Gfxas#replace}. It may be larger than the heap, so it is written as a stream. */
public final class Replacement {
    private final Result result;
    private final Replacer.@Nullable Swap swap;

    Replacement(Result result, Replacer.@Nullable Swap swap) {
        this.result = result;
        this.swap = result.succeeded() ? swap : null;
    }

    /** Returns the messages. Its output is empty. */
    public Result result() {
        return result;
    }

    /** Returns the code object whose place the new one takes; empty exactly if there was an error. */
    public Optional<DeviceCode> replaced() {
        return swap == null ? Optional.empty() : Optional.of(new DeviceCode(swap.replaced()));
    }

    /**
     * Writes the whole new file, and leaves the stream open. The stream must not lead to the old file.
     *
     * @throws IOException if the stream fails, or the old file can no longer be read
     * @throws IllegalStateException if there was an error
     */
    public void writeTo(OutputStream out) throws IOException {
        if (swap == null) {
            throw result.noOutput();
        }
        swap.file().copyTo(out);
    }
}
