package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Operands;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Tokens;
import org.gfxas.target.Processor;

/** {@code .gfxas_wavefront_size 32|64}, which sets the wave size for the lines that follow. */
public final class WaveSizeDirective implements DirectiveFamily {

    private final Operands operands;
    private final TargetChoice target;
    private final Listeners listeners;
    private final Tokens tokens;

    public WaveSizeDirective(Operands operands, TargetChoice target, Listeners listeners) {
        this.operands = operands;
        this.target = target;
        this.listeners = listeners;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(".gfxas_wavefront_size");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public void run(String directive, int position) {
        int at = tokens.position();
        long lanes = operands.constant("the wave size");
        if (lanes != 32 && lanes != 64) {
            throw new SourceError(at, "the wave size is 32 or 64, not " + lanes);
        }

        Processor processor = target.request().processor();
        if (processor != null && !processor.supportsWaveSize((int) lanes)) {
            throw new SourceError(
                    at, processor + " has no wave size " + lanes + "; use " + processor.defaultWaveSize());
        }
        target.setRequest(target.request().withWaveSize((int) lanes));
        listeners.echo("\t// " + directive + " " + lanes + ": llvm-mc needs -mattr=+wavefrontsize" + lanes + "\n");
    }
}
