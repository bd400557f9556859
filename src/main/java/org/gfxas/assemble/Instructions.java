package org.gfxas.assemble;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.Listener;
import org.gfxas.assemble.state.PredefinedSymbols;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.diagnostic.Message;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.InstructionEncoder;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Tokens;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** Encodes instructions for the target of the moment, and writes them. The tables load at the first one. */
final class Instructions {
    /** The top bits of the branches that take nothing but a label. */
    private static final int SOPP = 0x17f;

    private static final int SOPP_SHIFT = 23;

    private final Assembly assembly;
    private final Tokens tokens;
    private final TargetChoice choice;
    private final Output output;
    private final PredefinedSymbols predefined;
    private final List<Listener> listeners;
    private @Nullable InstructionEncoder encoder;
    private @Nullable Target encodedFor;

    Instructions(Assembly assembly) {
        this.assembly = assembly;
        this.tokens = assembly.tokens();
        this.choice = assembly.target();
        this.output = assembly.output();
        this.predefined = assembly.predefined();
        this.listeners = assembly.listeners();
    }

    /** Assembles the statement at the cursor. */
    void assemble() {
        int position = tokens.position();
        int start = tokens.mark();
        if (encoder == null && !choice.request().hasProcessor()) {
            // Every instruction would get the same error.
            assembly.input().stop();
        }
        Target target = choice.get(position);
        MachineCode code = encoderFor(target).encode();
        Message flaw = code.flaw();
        if (flaw != null) {
            assembly.reporter().report(flaw);
        }
        for (int i = 0; i < listeners.size(); i++) {
            tokens.reset(start);
            listeners.get(i).instruction(code, tokens, position);
        }
        output.instruction(code, target.isWave32(), position);
        predefined.count(code);
        Fixup fixup = code.fixup();
        if (fixup != null && target.has(Feature.BRANCH_OFFSET_3F_BUG) && code.word(0) >>> SOPP_SHIFT == SOPP) {
            output.guardBranch(fixup);
        }
    }

    @SuppressWarnings("ReferenceEquality") // The choice hands out one object until the target changes.
    private InstructionEncoder encoderFor(Target target) {
        return encoder != null && target == encodedFor ? encoder : prepare(target);
    }

    private InstructionEncoder prepare(Target target) {
        if (encoder == null) {
            InstructionSet set = InstructionSet.of(target.processor().canonicalName());
            encoder =
                    new InstructionEncoder(set, assembly.names(), tokens, assembly.expressions(), assembly.reporter());
        }
        encoder.setWaveSize(target.waveSize());
        encoder.setXnack(target.xnack().mayBeOn());
        encodedFor = target;
        return encoder;
    }
}
