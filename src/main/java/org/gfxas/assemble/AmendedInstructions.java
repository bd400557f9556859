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
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * Writes each instruction of the source with the lines that a plan adds to it. Those take its position, so messages and
 * line tables name the source's line.
 */
final class AmendedInstructions implements InstructionReader {
    private final Plan plan;
    private final Transcript transcript;
    private final Instructions ofSource;
    private final GeneratedLines ofPlan;
    private final Names names;
    private final SymbolTable symbols;
    private final Output output;
    private final Listeners listeners;

    // Of the group that is being written.
    private int groupPosition;
    private @Nullable PlannedLine ownLine;

    AmendedInstructions(
            Plan plan,
            Transcript transcript,
            Instructions ofSource,
            GeneratedLines ofPlan,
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
        transcript.reserve(plan.expectedLines());
    }

    @Override
    public void assemble() {
        startGroup();
        own(ownLine, groupPosition);
        endGroup();
    }

    @Override
    public void beforeWords() {
        startGroup();
        transcript.add(ownLine, 0);
        ofSource.beforeWords();
    }

    @Override
    public void afterWords() {
        transcript.measure();
        endGroup();
    }

    private void startGroup() {
        groupPosition = ofSource.tokens().position();
        ownLine = writeAdded(plan.first(transcript.startGroup(groupPosition)));
    }

    private void endGroup() {
        writeAdded(ownLine == null ? null : ownLine.next());
    }

    /** Writes lines up to the source's own, and returns that. */
    private @Nullable PlannedLine writeAdded(@Nullable PlannedLine first) {
        PlannedLine line = first;
        for (; line != null && line.kind() != PlannedLine.Kind.OWN; line = line.next()) {
            if (line.kind() == PlannedLine.Kind.LABEL) {
                output.label(line.text(), groupPosition);
                listeners.echo(line.text() + ":\n");
            } else {
                insert(line, groupPosition);
            }
        }
        return line;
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
        ofPlan.replace(ofPlan.encode(tokens.spell(start, tokens.start()) + branch.target(), position), position);
    }

    private void insert(PlannedLine line, int position) {
        MachineCode code = ofPlan.encode(line.text(), position);
        transcript.add(line, code.wordCount() * Integer.BYTES);
        ofPlan.insert(code, position);
    }
}
