package org.gfxas.assemble;

import org.gfxas.assemble.object.Output;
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
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scope;
import org.gfxas.syntax.Tokens;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** Encodes instructions for the target of the moment, and writes them. The tables load at the first one. */
final class Instructions implements InstructionReader {
    /** The top bits of the branches that take nothing but a label. */
    private static final int SOPP = 0x17f;

    private static final int SOPP_SHIFT = 23;

    private final Names names;
    private final Scope scope;
    private final TargetChoice choice;
    private final PredefinedSymbols predefined;
    private final Output output;
    private final Listeners listeners;
    private final Reporter reporter;
    private final Tokens tokens;
    private final FlippedBits flippedBits;
    private @Nullable InstructionEncoder encoder;
    private @Nullable Target encodedFor;

    Instructions(
            Names names,
            Tokens tokens,
            Scope scope,
            TargetChoice choice,
            PredefinedSymbols predefined,
            Output output,
            Listeners listeners,
            Reporter reporter) {
        this.names = names;
        this.scope = scope;
        this.choice = choice;
        this.predefined = predefined;
        this.output = output;
        this.listeners = listeners;
        this.reporter = reporter;
        this.tokens = tokens;
        flippedBits = new FlippedBits(tokens, names);
    }

    Tokens tokens() {
        return tokens;
    }

    @Override
    public void assemble() {
        int position = tokens.position();
        int start = tokens.mark();
        MachineCode code = encode(position);
        listeners.instruction(code, start, position);
        write(code, position);
    }

    @Override
    public void beforeWords() {
        output.noteWords(tokens.position());
    }

    /** Encodes the statement at the cursor. The result is valid until the next call. */
    MachineCode encode(int position) {
        MachineCode code = flippedBits.encode(encoderFor(choice.get(position)));
        Message flaw = code.flaw();
        if (flaw != null) {
            reporter.report(flaw);
        }
        return code;
    }

    void write(MachineCode code, int position) {
        output.instruction(code, code.waveSize() == 32, position);
        predefined.count(code);
        Fixup fixup = code.fixup();
        if (fixup != null
                && code.word(0) >>> SOPP_SHIFT == SOPP
                && choice.get(position).has(Feature.BRANCH_OFFSET_3F_BUG)) {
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
            encoder = new InstructionEncoder(set, names, tokens, new ExpressionParser(tokens, scope), reporter);
        }
        encoder.setWaveSize(target.waveSize());
        encoder.setXnack(target.xnack().mayBeOn());
        encodedFor = target;
        return encoder;
    }
}
