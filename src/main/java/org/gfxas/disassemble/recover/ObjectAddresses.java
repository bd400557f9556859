package org.gfxas.disassemble.recover;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Labels;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.RelocationType.Part;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of an object: each relocation, as an expression for which the assembler makes that same one. A {@code
 * REL32_LO} against {@code .rodata+20} becomes {@code table@rel32@lo+4}. Where no expression would do, as when the
 * field is not blank, the relocation is stated with {@code .reloc}.
 */
final class ObjectAddresses implements Addresses {
    private static final Set<RelocationType> ONLY_BY_DIRECTIVE =
            Set.of(RelocationType.NONE, RelocationType.RELATIVE64, RelocationType.REL16);

    private final Program program;
    private final Labels labels;

    /** For each relocated field of an area, the offset that its value counts from. */
    private final Map<Area, Map<Long, Long>> origins = new HashMap<>();

    ObjectAddresses(Program program) {
        this.program = program;
        this.labels = program.labels();
        for (Area area : program.areas()) {
            Map<Long, Long> fields = new HashMap<>();
            for (Relocation relocation : area.section().relocations()) {
                fields.put(relocation.offset(), relocation.offset());
            }
            origins.put(area, fields);
        }
        for (Kernel kernel : program.object().kernels()) {
            long start = kernel.location().offset();
            originsIn(program.area(kernel.location().sectionIndex()))
                    .replace(start + KernelDescriptor.ENTRY_OFFSET_AT, start);
        }
    }

    @Override
    public void relative(Area area, long field, Part part, long origin, long distance) {
        if (originsIn(area).replace(field, origin) != null || !area.holds(origin + distance, 0)) {
            return;
        }
        area.refer(
                field,
                new Reference.Distance(
                        part.width(),
                        labels.local(area, origin + distance),
                        labels.origin(area, origin),
                        0,
                        part == Part.HIGH));
    }

    @Override
    public boolean isRelocated(Area area, long field) {
        return originsIn(area).containsKey(field);
    }

    @Override
    public void finish() {
        for (Area area : program.areas()) {
            for (Relocation relocation : area.section().relocations()) {
                long field = relocation.offset();
                Reference.Relocated reference = isBlank(area, relocation) ? expression(area, relocation) : null;
                if (reference != null) {
                    area.refer(field, reference);
                } else {
                    area.mark(field).relocations().add(asStated(relocation));
                }
            }
        }
    }

    private Map<Long, Long> originsIn(@Nullable Area area) {
        return origins.getOrDefault(area, new HashMap<>());
    }

    private static boolean isBlank(Area area, Relocation relocation) {
        int width = relocation.type().width();
        if (ONLY_BY_DIRECTIVE.contains(relocation.type()) || !area.isFree(relocation.offset(), width)) {
            return false;
        }
        int at = (int) relocation.offset();
        return (width == Long.BYTES ? area.contents().i64(at) : area.contents().i32(at)) == 0;
    }

    /** Null if the assembler would work the expression out by itself, or name another symbol. */
    private Reference.@Nullable Relocated expression(Area area, Relocation relocation) {
        if (relocation.symbol() == Relocation.NO_SYMBOL) {
            return null;
        }
        long origin = relocation.type().countsFromField()
                ? originsIn(area).getOrDefault(relocation.offset(), relocation.offset())
                : relocation.offset();
        long bias = relocation.offset() - origin;
        long addend = relocation.addend() - bias;
        Symbol symbol = program.object().file().symbols().get(relocation.symbol());
        Area home = program.area(symbol.section());
        Label target = program.labelOf(relocation.symbol());
        if (symbol.type() == Symbol.Type.SECTION && home != null) {
            target = inSection(home, addend, bias);
            addend -= target.offset();
        } else if (target == null || (symbol.isLocal() && !keepsLocalSymbols(home, relocation.addend()))) {
            return null;
        }
        if (relocation.type() == RelocationType.REL32 && symbol.isLocal() && area.equals(home)) {
            return null;
        }
        // Code can be inserted after the origin, but nothing within a descriptor.
        return bias != 0 && area.startsInstruction(origin)
                ? new Reference.Relocated(relocation.type(), target, addend, labels.origin(area, origin))
                : new Reference.Relocated(relocation.type(), target, addend + bias, null);
    }

    /** A label moves with what it names, so it is better than the section's own name wherever it means the same. */
    private Label inSection(Area home, long offset, long bias) {
        boolean inPieces = home.section().has(Section.MERGE) || home.section().has(Section.TLS);
        boolean asLabel = home.isLoaded() && (!inPieces || (bias == 0 && home.holds(offset, 0)));
        if (!asLabel && isNameable(home)) {
            return labels.sectionStart(home);
        }
        return inPieces && home.holds(offset, 0) ? labels.local(home, offset) : labels.near(home, offset, true);
    }

    private boolean isNameable(Area area) {
        return !program.sharesItsName(area) && labels.canNameStart(area);
    }

    private static boolean keepsLocalSymbols(@Nullable Area home, long addend) {
        return home != null
                && (home.section().has(Section.TLS) || (home.section().has(Section.MERGE) && addend != 0));
    }

    private Mark.ExplicitRelocation asStated(Relocation relocation) {
        Label target = null;
        if (relocation.symbol() != Relocation.NO_SYMBOL) {
            target = program.labelOf(relocation.symbol());
            Area home = program.area(
                    program.object().file().symbols().get(relocation.symbol()).section());
            if (target == null && home != null) {
                target = isNameable(home) ? labels.sectionStart(home) : labels.local(home, 0);
            }
        }
        return new Mark.ExplicitRelocation(relocation, target);
    }
}
