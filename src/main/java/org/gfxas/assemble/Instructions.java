package org.gfxas.assemble;

import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.PredefinedSymbols;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.InstructionEncoder;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.ExpressionParser;
import org.gfxas.syntax.Tokens;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** Encodes instructions for the target of the moment, and writes them. The tables load at the first one. */
final class Instructions {
    /** The top bits of the branches that take nothing but a label. */
    private static final int SOPP = 0x17f;

    private static final int SOPP_SHIFT = 23;

    private final SourceStack input;
    private final ExpressionParser expressions;
    private final TargetChoice choice;
    private final PredefinedSymbols predefined;
    private final Output output;
    private final Listeners listeners;
    private final Reporter reporter;
    private final Tokens tokens;
    private @Nullable InstructionEncoder encoder;
    private @Nullable Target encodedFor;

    Instructions(
            SourceStack input,
            ExpressionParser expressions,
            TargetChoice choice,
            PredefinedSymbols predefined,
            Output output,
            Listeners listeners,
            Reporter reporter) {
        this.input = input;
        this.expressions = expressions;
        this.choice = choice;
        this.predefined = predefined;
        this.output = output;
        this.listeners = listeners;
        this.reporter = reporter;
        this.tokens = input.tokens();
    }

    /** Assembles the statement at the cursor. */
    void assemble() {
        int position = tokens.position();
        int start = tokens.mark();
        if (encoder == null && !choice.request().hasProcessor()) {
            // Every instruction would get the same error.
            input.stop();
        }
        Target target = choice.get(position);
        MachineCode code = encoderFor(target).encode();
        Message flaw = code.flaw();
        if (flaw != null) {
            reporter.report(flaw);
        }
        listeners.instruction(code, start, position);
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
            encoder = new InstructionEncoder(set, input.names(), tokens, expressions, reporter);
        }
        encoder.setWaveSize(target.waveSize());
        encoder.setXnack(target.xnack().mayBeOn());
        encodedFor = target;
        return encoder;
    }
}
