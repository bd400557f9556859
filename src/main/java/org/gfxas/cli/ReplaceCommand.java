package org.gfxas.cli;

import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Replacement;
import org.gfxas.cli.files.Destination;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.InputFiles;
import org.gfxas.cli.files.OutputFiles;

/** Writes a copy of a file with one code object replaced. */
final class ReplaceCommand implements Command.Action {
    @Override
    public int run(Session session) throws Failure {
        Request request = session.request();
        List<String> inputs = request.operands();
        if (inputs.size() != 2
                || !request.hasOutput()
                || request.outputFolder() != null
                || request.dependencies().isWanted()) {
            throw new Failure("the usage is '" + Command.REPLACE.usage() + "'");
        }
        Gfxas gfxas = session.gfxas();
        InputFiles files = session.inputFiles();
        Destination output = session.outputFiles().destination(request.outputOr(""));
        Job job = report -> {
            files.announce(inputs.get(0));
            Replacement patched = gfxas.replace(files.open(inputs.get(0)), files.read(inputs.get(1)));
            files.rememberPacks(patched.result().includedFiles());
            if (report.accept(patched.result())) {
                report.write(List.of(new OutputFiles.Content(
                        output, patched::writeTo, session.console().folder().resolve(inputs.get(0)))));
            }
        };
        return Batch.run(List.of(job), session);
    }
}
