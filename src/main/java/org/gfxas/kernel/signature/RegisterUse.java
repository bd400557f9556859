package org.gfxas.kernel.signature;

import org.gfxas.isa.encode.MachineCode;

/** For each register file, one more than the highest register that some instructions name. */
public final class RegisterUse {
    private int vgprs;
    private int agprs;
    private int sgprs;

    public void count(MachineCode code) {
        vgprs = Math.max(vgprs, code.nextFreeVgpr());
        agprs = Math.max(agprs, code.nextFreeAgpr());
        sgprs = Math.max(sgprs, code.nextFreeSgpr());
    }

    int vgprs() {
        return vgprs;
    }

    int agprs() {
        return agprs;
    }

    int sgprs() {
        return sgprs;
    }
}
