package org.gfxas;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import org.gfxas.container.Embedded;
import org.gfxas.driver.Part;

/** One code object inside a host program, library, object, archive, offload bundle or kpack. Its bytes are read when they are needed. */
public final class DeviceCode {
    private final Part part;
    private final Embedded place;

    DeviceCode(Part part) {
        this.part = part;
        place = part.embedded();
    }

    /** Returns the target that it is offered for, such as {@code gfx90a:xnack-}. */
    public String target() {
        return part.target();
    }

    /** Returns the number of its bundle in the file, from 1; empty for an object that an archive holds as it is. */
    public OptionalInt bundle() {
        return place.bundle() == 0 ? OptionalInt.empty() : OptionalInt.of(place.bundle());
    }

    /** Returns the name of the archive's member that it lies in, or of the host file that a kpack holds it for. */
    public Optional<String> member() {
        return place.member().isEmpty() ? Optional.empty() : Optional.of(place.member());
    }

    /** Returns its size in bytes. */
    public long size() {
        return place.contents().length();
    }

    /**
     * Returns a name for a file of its own, with no extension, such as {@code lib.so.2.gfx90a_xnack-}. It holds no folder,
     * and no other code object of the same file has it.
     */
    public String fileStem() {
        return part.stem();
    }

    /** Returns it as an input for any operation, under a name such as {@code lib.so(bundle 2, gfx942)}. */
    public Input input() {
        return new Input(part.file());
    }

    /**
     * Reads its bytes.
     *
     * @throws IOException if the file can no longer be read, or has changed
     */
    public byte[] bytes() throws IOException {
        return place.contents().read().toArray();
    }

    @Override
    public String toString() {
        return part.file().name();
    }
}
