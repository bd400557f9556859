package org.gfxas.isa.encode;

import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.InstructionSet;
import org.gfxas.syntax.ExpressionParser;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Tokens;

/** Turns the statement at the cursor into machine code. One encoder serves one assembly. */
public final class InstructionEncoder {
    private final InstructionSet set;
    private final Tokens tokens;

    public InstructionEncoder(
            InstructionSet set, Names names, Tokens tokens, ExpressionParser expressions, Reporter reporter) {
        this.set = set;
        this.tokens = tokens;
    }

    /** Sets the wave size, 32 or 64, for the instructions that follow. */
    public void setWaveSize(int lanes) {}

    /** Tells whether xnack may be on, which gives the processor the {@code xnack_mask} register. */
    public void setXnack(boolean possible) {}

    /** Reads a whole statement, from its mnemonic on. The result is valid until the next call. */
    public MachineCode encode() {
        throw new SourceError(tokens.position(), set.processor() + " has no instruction '" + tokens.text() + "'");
    }
}
