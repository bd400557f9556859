package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Operands;
import org.gfxas.syntax.Tokens;

/**
 * {@code .gfxas_pc_label NAME}, a label for the address that the last {@code s_getpc_b64} reads. A plain label after that
 * instruction says the same, until somebody puts a line between the two.
 */
public final class ProgramCounterDirective implements DirectiveFamily {
    private final Tokens tokens;
    private final Output output;
    private final Listeners listeners;

    public ProgramCounterDirective(Operands operands, Output output, Listeners listeners) {
        this.tokens = operands.tokens();
        this.output = output;
        this.listeners = listeners;
    }

    @Override
    public List<String> names() {
        return List.of(".gfxas_pc_label");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public void run(String directive, int position) {
        String written = tokens.text();
        int back = output.labelProgramCounter(tokens.expectName("a label"), position);
        listeners.echo(back == 0 ? written + ":\n" : "\t.set " + written + ", .-" + back + "\n");
    }
}
