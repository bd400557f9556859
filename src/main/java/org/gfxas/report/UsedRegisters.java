package org.gfxas.report;

import org.gfxas.flow.KernelFlow;
import org.gfxas.isa.RegisterFile;

/**
 * For each file, one past the highest register that a kernel's code names.
 *
 * @param complete false if the kernel may run code that is not known
 */
record UsedRegisters(int vgprs, int agprs, int sgprs, boolean complete) {
    static UsedRegisters of(KernelFlow flow) {
        return new UsedRegisters(
                flow.registersNamed(RegisterFile.VGPR),
                flow.registersNamed(RegisterFile.AGPR),
                flow.registersNamed(RegisterFile.SGPR),
                flow.isKnownWhole());
    }
}
