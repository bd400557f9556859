package org.gfxas.disassemble.recover;

import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Labels;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.DynamicTables;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.RelocationType.Formula;
import org.gfxas.elf.RelocationType.Part;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of a linked file, as the relocations from which the linker would make them again. A literal that leads
 * from the program counter to {@code table} becomes {@code table@rel32@lo}; one that leads to its slot in {@code .got}
 * becomes {@code table@gotpcrel32@lo}.
 */
final class LinkedAddresses implements Addresses {
    /** Code may aim this far outside a section, as when it indexes an array from 1. */
    private static final int SLACK = 256;

    private final Program program;
    private final Labels labels;
    private final GotSlots got;

    LinkedAddresses(Program program) {
        this.program = program;
        this.labels = program.labels();
        this.got = new GotSlots(program);
    }

    @Override
    public void relative(Area area, long field, Part part, long origin, long distance) {
        long address = area.section().address() + origin + distance;
        Label slot = got.claim(address);
        Area home = program.areaNear(address);
        if (slot != null) {
            area.refer(field, new Reference.Relocated(throughGot(part), slot, 0, labels.origin(area, origin)));
            return;
        }
        long offset = home == null ? 0 : address - home.section().address();
        if (home == null || offset < -SLACK || offset > home.size() + SLACK) {
            return;
        }
        Label target = labels.near(home, offset, false);
        Label from = labels.origin(area, origin);
        long addend = offset - target.offset();
        area.refer(
                field,
                home.equals(area) && target.symbol().isLocal() && !target.isFunction()
                        ? new Reference.Distance(part.width(), target, from, addend, part == Part.HIGH)
                        : new Reference.Relocated(direct(part), target, addend, from));
    }

    /** No specifier spells {@code REL32}, and its low half has the same bits. */
    private static RelocationType direct(Part part) {
        return RelocationType.of(Formula.RELATIVE, part == Part.NARROW ? Part.LOW : part);
    }

    /** There is no 64-bit one, so compilers leave the upper half of a wide literal zero. */
    private static RelocationType throughGot(Part part) {
        return RelocationType.of(Formula.GOT_RELATIVE, part == Part.WIDE ? Part.NARROW : part);
    }

    @Override
    public boolean isRelocated(Area area, long field) {
        return false;
    }

    @Override
    public void finish() {
        for (Kernel kernel : program.object().kernels()) {
            referToEntry(kernel);
        }
        DynamicTables dynamic = program.object().file().dynamic();
        for (Relocation relocation : dynamic.relocations()) {
            Area area = program.areaNear(relocation.offset());
            long field = area == null ? 0 : relocation.offset() - area.section().address();
            Reference pointer = area != null && area.isFree(field, Long.BYTES) ? pointer(relocation, dynamic) : null;
            if (area != null && pointer != null) {
                area.refer(field, pointer);
            }
        }
        got.claimTheRest();
        program.linkOrder().addAll(LinkOrder.of(program, got.labels()));
    }

    /** A header of code object v2 lies right before its code, and moves with it. */
    private void referToEntry(Kernel kernel) {
        Kernel.SectionOffset entry = kernel.entry();
        Area area = program.area(kernel.location().sectionIndex());
        Area code = entry == null ? null : program.area(entry.sectionIndex());
        if (entry == null || area == null || code == null || kernel.symbol().type() == Symbol.Type.HSA_KERNEL) {
            return;
        }
        Label named = labels.named(kernel.name());
        boolean fits =
                named != null && named.isFixed() && code.equals(named.area()) && named.offset() == entry.offset();
        Label target = named != null && fits ? named : labels.near(code, entry.offset(), false);
        long field = KernelDescriptor.ENTRY_OFFSET_AT;
        area.refer(
                kernel.location().offset() + field,
                new Reference.Relocated(RelocationType.REL64, target, entry.offset() - target.offset() + field, null));
    }

    private @Nullable Reference pointer(Relocation relocation, DynamicTables dynamic) {
        Area home = program.areaNear(relocation.addend());
        if (relocation.type() == RelocationType.RELATIVE64 && home != null) {
            long offset = relocation.addend() - home.section().address();
            Label target = labels.near(home, offset, false);
            return new Reference.Relocated(RelocationType.ABS64, target, offset - target.offset(), null);
        }
        Label target = relocation.type() != RelocationType.ABS64 || relocation.symbol() == Relocation.NO_SYMBOL
                ? null
                : labels.named(dynamic.symbols().get(relocation.symbol()).name());
        return target == null ? null : new Reference.Relocated(RelocationType.ABS64, target, relocation.addend(), null);
    }
}
