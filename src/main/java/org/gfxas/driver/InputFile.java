package org.gfxas.driver;

import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfReader;
import org.gfxas.elf.OffloadBundle;

/** The bytes of an input, which nobody changes, and its name in messages. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record InputFile(String name, byte[] content) {
    public boolean isBinary() {
        return ElfReader.isElf(Bytes.wrap(content)) || isBundle();
    }

    boolean isBundle() {
        return OffloadBundle.isBundle(Bytes.wrap(content));
    }
}
