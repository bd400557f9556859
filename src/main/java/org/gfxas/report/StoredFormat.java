package org.gfxas.report;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.Note;
import org.gfxas.metadata.KeyValueStream;
import org.gfxas.metadata.MetadataFormat;

/** How a file stores its metadata. */
enum StoredFormat {
    MESSAGE_PACK("MessagePack note"),
    YAML("YAML note"),
    KEY_VALUE_STREAM("key-value stream");

    final String title;

    StoredFormat(String title) {
        this.title = title;
    }

    static Set<StoredFormat> in(ElfFile file) {
        Set<StoredFormat> formats = EnumSet.noneOf(StoredFormat.class);
        try {
            for (Note note : file.notes()) {
                Optional<MetadataFormat> format = MetadataFormat.of(note);
                if (format.isPresent()) {
                    formats.add(format.get() == MetadataFormat.YAML ? YAML : MESSAGE_PACK);
                }
            }
        } catch (ElfFormatException e) {
            throw new SourceError(Message.NOWHERE, String.valueOf(e.getMessage()));
        }
        if (file.section(KeyValueStream.SECTION).isPresent()) {
            formats.add(KEY_VALUE_STREAM);
        }
        return formats;
    }
}
