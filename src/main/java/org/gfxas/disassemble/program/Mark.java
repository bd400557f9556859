package org.gfxas.disassemble.program;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.descriptor.KernelHeader;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Symbol;
import org.jspecify.annotations.Nullable;

/** What the source says at one offset of an area, beside the bytes. */
public final class Mark {
    /** A relocation that no expression gives, and that needs {@code .reloc}. */
    public record ExplicitRelocation(
            Relocation relocation, @Nullable Label target) {}

    private final List<Label> ending = new ArrayList<>();
    private final List<Label> starting = new ArrayList<>();
    private final List<ExplicitRelocation> relocations = new ArrayList<>();
    private final List<FixedSpan> fixedSpans = new ArrayList<>();
    private long alignment = 1;

    Mark() {}

    /** The symbols whose extent ends here. */
    public List<Label> ending() {
        return ending;
    }

    public List<Label> starting() {
        return starting;
    }

    public List<ExplicitRelocation> relocations() {
        return relocations;
    }

    /** Those that end here. */
    public List<FixedSpan> fixedSpans() {
        return fixedSpans;
    }

    /** How many bytes from here on a symbol declares as a variable or a kernel's header. */
    public long dataSize() {
        long size = 0;
        for (Label label : starting) {
            if (label.symbol().type() == Symbol.Type.HSA_KERNEL) {
                size = Math.max(size, KernelHeader.SIZE);
            } else if (label.symbol().type() == Symbol.Type.OBJECT && label.hasExtent()) {
                size = Math.max(size, label.symbol().size());
            }
        }
        return size;
    }

    /** The boundary that this place must stay on. */
    public long alignment() {
        return alignment;
    }

    void requireAlignment(long boundary) {
        alignment = Math.max(alignment, boundary);
    }
}
