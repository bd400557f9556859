package org.gfxas.link;

import java.util.List;
import java.util.OptionalLong;
import org.gfxas.elf.ElfFile;

/** The result of a link: the file, and where each input went in it. */
public final class CodeObject {
    private final ElfFile file;
    private final List<InputObject> inputs;

    CodeObject(ElfFile file, List<InputObject> inputs) {
        this.file = file;
        this.inputs = inputs;
    }

    public ElfFile file() {
        return file;
    }

    /** The address of a section of an input, both given by index; empty if the section is not loaded. */
    public OptionalLong addressOf(int input, int section) {
        InputSection placed = inputs.get(input).section(section);
        return placed != null && placed.output().isLoaded() ? OptionalLong.of(placed.address()) : OptionalLong.empty();
    }
}
