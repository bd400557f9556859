package org.gfxas.assemble.kernel;

import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.Use;
import org.gfxas.isa.VgprBanks;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.isa.encode.MachineCode;
import org.jspecify.annotations.Nullable;

/**
 * Counts the registers of a kernel's instructions. On gfx1250 an operand names one of 256 VGPRs, and
 * {@code s_set_vgpr_msb} chooses the bank for each slot: after {@code s_set_vgpr_msb 0x40}, {@code v_mov_b32 v3, v4}
 * writes v259. Banks are followed in the order of the source; the check {@code register-count} follows the branches.
 */
final class BankedRegisters {
    final RegisterUse use = new RegisterUse();
    private @Nullable InstructionDecoder decoder;
    private int banks;

    void add(MachineCode code) {
        code.addTo(use, 0);
        if (code.form().instruction().operation() == Operation.SET_BANKS) {
            banks = code.word(0) & VgprBanks.MASK;
        } else if (banks != 0) {
            addBanked(code);
        }
    }

    private void addBanked(MachineCode code) {
        if (decoder == null) {
            decoder = new InstructionDecoder(code.set(), code.waveSize());
        }
        Decoded decoded = decoder.read(code.form(), code.secondForm(), code.words());
        for (int i = 0; i < decoded.valueCount(); i++) {
            int access = decoded.access(i);
            int slot = Use.slot(Access.use(access));
            if (Access.isVgprs(access) && slot != Use.NO_SLOT) {
                int bankStart = VgprBanks.of(banks, slot) * code.set().get(Property.VGPRS);
                use.add(
                        RegisterFile.VGPR,
                        bankStart + Access.first(access) - Access.FIRST_VGPR + Access.count(access),
                        0);
            }
        }
    }
}
