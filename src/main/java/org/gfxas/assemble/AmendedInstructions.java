package org.gfxas.assemble;

import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.amend.PlannedLine;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scanner;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Writes each instruction of the source with the lines that a plan adds to it. Those have tokens of their own, since the
 * source's statement is still being read, and take its position, so messages and line tables name the source's line.
 */
final class AmendedInstructions implements InstructionReader {
    private final Plan plan;
    private final Transcript transcript;
    private final Instructions ofSource;
    private final Instructions ofPlan;
    private final Names names;
    private final SymbolTable symbols;
    private final Output output;
    private final Listeners listeners;
    private final Scanner scanner;

    AmendedInstructions(
            Plan plan,
            Transcript transcript,
            Instructions ofSource,
            Instructions ofPlan,
            Names names,
            SymbolTable symbols,
            Output output,
            Listeners listeners) {
        this.plan = plan;
        this.transcript = transcript;
        this.ofSource = ofSource;
        this.ofPlan = ofPlan;
        this.names = names;
        this.symbols = symbols;
        this.output = output;
        this.listeners = listeners;
        scanner = new Scanner(names, ofPlan.tokens());
    }

    @Override
    public void assemble() {
        int position = ofSource.tokens().position();
        PlannedLine line = plan.first(transcript.startGroup(position));
        if (line == null) {
            own(null, position);
        }
        for (; line != null; line = line.next()) {
            switch (line.kind()) {
                case OWN -> own(line, position);
                case INSTRUCTION -> insert(line, line.text(), position);
                case LABEL -> {
                    output.label(line.text(), position);
                    listeners.echo(line.text() + ":\n");
                }
            }
        }
    }

    private void own(@Nullable PlannedLine line, int position) {
        Tokens tokens = ofSource.tokens();
        int start = tokens.mark();
        MachineCode code = ofSource.encode(position);
        Fixup fixup = code.fixup();
        transcript.add(line, code.wordCount() * Integer.BYTES);
        tokens.reset(start);
        if (line != null && line.target() != null && fixup != null) {
            redirect(line, fixup, position);
        } else {
            listeners.instruction(code, start, position);
            ofSource.write(code, position);
        }
    }

    /** Writes {@code s_cbranch_scc1 1f} as {@code .set ALIAS, 1f} and {@code s_cbranch_scc1 TARGET}. */
    private void redirect(PlannedLine branch, Fixup fixup, int position) {
        Tokens tokens = ofSource.tokens();
        int start = tokens.start();
        while (tokens.position() < fixup.position() && !tokens.atEnd()) {
            tokens.advance();
        }
        String alias = branch.alias();
        if (alias != null) {
            symbols.assign(names.intern(alias), fixup.expression(), false, position);
            listeners.echo("\t.set " + alias + ", " + tokens.rest() + "\n");
        }
        MachineCode code = encode(Utf8.decode(tokens.source(), start, tokens.start() - start) + branch.target(), position);
        listeners.reworded(code, ofPlan.tokens(), position);
        ofPlan.write(code, position);
    }

    private void insert(PlannedLine line, String text, int position) {
        MachineCode code = encode(text, position);
        transcript.add(line, code.wordCount() * Integer.BYTES);
        listeners.inserted(code, ofPlan.tokens(), position);
        ofPlan.write(code, position);
    }

    private MachineCode encode(String line, int position) {
        byte[] text = Utf8.encode(line + '\n');
        scanner.scan(text, 0, text.length, position);
        return ofPlan.encode(position);
    }
}
