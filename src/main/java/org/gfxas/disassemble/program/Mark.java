package org.gfxas.disassemble.program;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Relocation;
import org.jspecify.annotations.Nullable;

/** What the source says at one offset of an area, beside the bytes. */
public final class Mark {
    /** A relocation that no expression gives, and that needs {@code .reloc}. */
    public record Stated(Relocation relocation, @Nullable Label target) {}

    private final List<Label> ending = new ArrayList<>();
    private final List<Label> starting = new ArrayList<>();
    private final List<Stated> relocations = new ArrayList<>();
    private long alignment = 1;

    Mark() {}

    /** The symbols whose extent ends here. */
    public List<Label> ending() {
        return ending;
    }

    public List<Label> starting() {
        return starting;
    }

    public List<Stated> relocations() {
        return relocations;
    }

    /** The boundary that this place must stay on. */
    public long alignment() {
        return alignment;
    }

    void requireAlignment(long boundary) {
        alignment = Math.max(alignment, boundary);
    }
}
