package org.gfxas.assemble.kernel;

import java.util.List;
import org.gfxas.assemble.state.IdUse;
import org.gfxas.isa.Form;
import org.gfxas.isa.Operation;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;

/** What the instructions of one {@code .gfxas_kernel} use: registers, named barriers and ids. */
final class KernelCode {
    final RegisterUse registers = new RegisterUse();
    final PackedIds ids;

    private final OperandTracker operands;
    private final NamedBarriers barriers = new NamedBarriers();
    private final NamedBarriers ofFunctions;
    private boolean calls;

    /** Takes the barriers of the code outside the kernels, which a call may reach. */
    KernelCode(PackedIds ids, OperandTracker operands, NamedBarriers ofFunctions) {
        this.ids = ids;
        this.operands = operands;
        this.ofFunctions = ofFunctions;
    }

    void add(MachineCode code, List<IdUse> uses, Target target, int position) {
        code.addTo(registers, 0);
        Form form = code.form();
        calls |= form.instruction().operation() == Operation.CALL;
        // Every processor with banks or named barriers packs its ids too.
        if (target.has(Feature.PACKED_WORKITEM_IDS)
                && (!uses.isEmpty() || form.is(Trait.NAMES_BARRIER) || operands.mustRead(form) || ids.mustRead(code))) {
            decode(code, uses, position);
        }
    }

    int highestBarrier() {
        return Math.max(barriers.highest(), calls ? ofFunctions.highest() : 0);
    }

    /** This takes about as long as encoding did, so it is only for the instructions that can matter. */
    private void decode(MachineCode code, List<IdUse> uses, int position) {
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
        ids.add(operands, uses, position);
        operands.advance();
    }
}
