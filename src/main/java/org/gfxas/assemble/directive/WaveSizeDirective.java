package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.target.Processor;

/** {@code .gfxas_wavefront_size 32|64}, which sets the wave size for the lines that follow. */
public final class WaveSizeDirective implements DirectiveFamily {
    private final Assembly assembly;

    public WaveSizeDirective(Assembly assembly) {
        this.assembly = assembly;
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
        int at = assembly.tokens().position();
        long lanes = assembly.expressions().parseConstant("the wave size");
        if (lanes != 32 && lanes != 64) {
            throw new SourceError(at, "the wave size is 32 or 64, not " + lanes);
        }
        TargetChoice target = assembly.target();
        Processor processor = target.request().processor();
        if (processor != null && !processor.supportsWaveSize((int) lanes)) {
            throw new SourceError(
                    at, processor + " has no wave size " + lanes + "; use " + processor.defaultWaveSize());
        }
        target.setRequest(target.request().withWaveSize((int) lanes));
        assembly.echo("\t// " + directive + " " + lanes + ": llvm-mc needs -mattr=+wavefrontsize" + lanes + "\n");
    }
}
