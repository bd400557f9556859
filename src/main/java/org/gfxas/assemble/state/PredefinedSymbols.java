package org.gfxas.assemble.state;

import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Names;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.jspecify.annotations.Nullable;

/** The symbols that describe the processor, and those that count the registers used so far. */
public final class PredefinedSymbols {
    private static final String[] MICROCODE_NAMES = {"GFX7", "GFX10", "GFX11", "GFX12", "W64_BIT", "W32_BIT", "MDP_BIT"
    };
    private static final int[] MICROCODE_VALUES = {0, 4, 6, 9, 0x2000, 0x4000, 0x8000};

    private final Names names;
    private final SymbolTable symbols;

    /** The processor, if the counters are those of code object v2. */
    private @Nullable Processor countedByKernel;

    private int vgprCounter;
    private int sgprCounter;
    private int agprCounter;
    private RegisterUse inKernel = new RegisterUse();

    public PredefinedSymbols(Names names, SymbolTable symbols) {
        this.names = names;
        this.symbols = symbols;
        for (int i = 0; i < MICROCODE_NAMES.length; i++) {
            symbols.provide(names.intern("UC_VERSION_" + MICROCODE_NAMES[i]), MICROCODE_VALUES[i]);
        }
    }

    void define(Processor processor, CodeObjectVersion version) {
        boolean v2 = version == CodeObjectVersion.V2;
        String prefix = v2 ? ".option.machine_version_" : ".amdgcn.gfx_generation_";
        symbols.provide(names.intern(prefix + (v2 ? "major" : "number")), processor.major());
        symbols.provide(names.intern(prefix + "minor"), processor.minor());
        symbols.provide(names.intern(prefix + "stepping"), processor.stepping());
        countedByKernel = v2 ? processor : null;
        vgprCounter = names.intern(v2 ? ".kernel.vgpr_count" : ".amdgcn.next_free_vgpr");
        sgprCounter = names.intern(v2 ? ".kernel.sgpr_count" : ".amdgcn.next_free_sgpr");
        agprCounter = names.intern(".kernel.agpr_count");
        symbols.provide(vgprCounter, 0);
        symbols.provide(sgprCounter, 0);
        startKernel();
    }

    /** Sets the counters of code object v2 back to 0, as {@code .amdgpu_hsa_kernel} does. */
    public void startKernel() {
        if (countedByKernel != null) {
            inKernel = new RegisterUse();
            symbols.provide(vgprCounter, 0);
            symbols.provide(sgprCounter, 0);
            if (countedByKernel.has(Feature.AGPRS)) {
                symbols.provide(agprCounter, 0);
            }
        }
    }

    /** Counts the registers that an instruction names. From v3 on the symbols are the only count, since a source resets them. */
    public void count(MachineCode code) {
        symbols.raise(sgprCounter, code.nextFreeSgpr());
        if (countedByKernel == null) {
            symbols.raise(vgprCounter, code.nextFreeVgpr());
        } else {
            code.addTo(inKernel, 0);
            int agprs = inKernel.count(RegisterFile.AGPR);
            symbols.raise(agprCounter, agprs);
            symbols.raise(
                    vgprCounter, RegisterBudget.totalVgprs(countedByKernel, agprs, inKernel.count(RegisterFile.VGPR)));
        }
    }
}
