package org.gfxas.container;

import java.io.IOException;
import org.gfxas.container.OffloadBundle.Entry;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/**
 * Where an entry of a bundle lies. Host code points at each bundle, so none may move.
 *
 * @param room the bytes that its bundle may take: its own, and the zeros after them
 * @param endsFile whether the bundle may grow past that
 */
record BundleSlot(ByteRange file, StoredBundle bundle, Entry entry, long room, boolean endsFile) implements EntrySlot {
    @Override
    public ByteRange replace(Bytes contents) throws IOException, Refusal {
        Bytes changed = bundle.with(entry, contents, endsFile ? Long.MAX_VALUE : room);
        ByteRange old = bundle.stored();
        if (endsFile) {
            return file.overwritten(old.start(), room, changed);
        } else if (changed.length() > room) {
            throw new Refusal("its bundle would need " + (changed.length() - room) + " bytes more than the " + room
                    + " that it has");
        }
        int left = Math.toIntExact(Math.max(0, old.length() - changed.length()));
        Bytes padded = new ByteSink().bytes(changed).zeros(left).toBytes();
        return file.overwritten(old.start(), padded.length(), padded);
    }
}
