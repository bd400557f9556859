package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.state.IdUse;
import org.gfxas.isa.Form;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** What the instructions of one {@code .gfxas_kernel} use: registers, named barriers and ids. */
final class KernelCode {
    final RegisterUse registers = new RegisterUse();
    final PackedIds ids;

    private final OperandTracker operands;
    private final NamedBarriers barriers = new NamedBarriers();
    private final NamedBarriers ofFunctions;
    private final List<SourceSymbol> branchTargets = new ArrayList<>();

    /** It may run code that lies outside it. */
    private boolean leaves;

    /** Takes the barriers of the code outside the kernels, which a call or a jump may reach. */
    KernelCode(PackedIds ids, OperandTracker operands, NamedBarriers ofFunctions) {
        this.ids = ids;
        this.operands = operands;
        this.ofFunctions = ofFunctions;
    }

    void add(MachineCode code, List<IdUse> uses, Target target, int position) {
        code.addTo(registers, 0);
        Form form = code.form();
        SourceSymbol label = SignatureOutput.branchTarget(code);
        if (label != null) {
            branchTargets.add(label);
        } else {
            leaves |= form.instruction().operation().hasTarget();
        }
        // Every processor with banks or named barriers packs its ids too.
        if (target.has(Feature.PACKED_WORKITEM_IDS)
                && (!uses.isEmpty() || form.is(Trait.NAMES_BARRIER) || operands.mustRead(form) || ids.mustRead(code))) {
            decode(code, uses, label, position);
        }
    }

    /** Takes the kernel's bounds, once the layout is final. */
    @SuppressWarnings("ReferenceEquality") // A section is one object.
    void finish(SourceSection section, long start, long end) {
        for (SourceSymbol label : branchTargets) {
            leaves |= label.section() != section || label.offset() < start || label.offset() >= end;
        }
    }

    int highestBarrier() {
        return Math.max(barriers.highest(), leaves ? ofFunctions.highest() : 0);
    }

    /** This takes about as long as encoding did, so it is only for the instructions that can matter. */
    private void decode(MachineCode code, List<IdUse> uses, @Nullable SourceSymbol label, int position) {
        operands.read(code);
        // The VGPRs that lie in a higher bank than their numbers say.
        for (int i = 0; i < operands.current().valueCount(); i++) {
            int access = operands.access(i);
            if (access != operands.current().access(i)) {
                registers.add(RegisterFile.VGPR, Access.first(access) - Access.FIRST_VGPR + Access.count(access), 0);
            }
        }
        if (code.form().is(Trait.NAMES_BARRIER)) {
            barriers.add(operands);
        }
        ids.add(operands, uses, label, position);
        operands.advance();
    }
}
