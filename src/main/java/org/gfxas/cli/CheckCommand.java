package org.gfxas.cli;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.cli.files.Failure;

/** Runs the checks on each input, and writes nothing. */
final class CheckCommand implements Command.Action {
    @Override
    public int run(Request request, Console console) throws Failure {
        if (request.namesOutputs()) {
            throw new Failure("'gfxas check' writes no files, so it takes no -o, --output-dir or -MD");
        }
        Gfxas gfxas = request.gfxas();
        List<Job> jobs = new ArrayList<>();
        for (String input : request.inputs()) {
            request.inputFiles().announce(input);
            jobs.add(new Job() {
                @Override
                void run(Report report) throws Failure {
                    report.accept(gfxas.check(request.inputFiles().read(input)));
                }
            });
        }
        return Batch.run(jobs, request, console);
    }
}
