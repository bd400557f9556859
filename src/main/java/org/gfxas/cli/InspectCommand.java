package org.gfxas.cli;

import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Result;
import org.gfxas.cli.files.Failure;

/** Prints what one input holds. */
final class InspectCommand implements Command.Action {
    @Override
    public int run(Request request, Console console) throws Failure {
        if (request.namesOutputs()) {
            throw new Failure("'gfxas inspect' prints to standard output, so it takes no -o, --output-dir or -MD");
        }
        List<String> inputs = request.inputs();
        if (inputs.size() > 1) {
            throw new Failure("'gfxas inspect' takes one file, but " + inputs.size() + " are given");
        }
        Gfxas gfxas = request.gfxas();
        Job job = new Job() {
            @Override
            void run(Report report) throws Failure {
                Input input = request.inputFiles().read(inputs.get(0));
                Result result = request.wantsJsonReport() ? gfxas.inspectAsJson(input) : gfxas.inspect(input);
                if (report.accept(result)) {
                    report.print(result.bytes());
                }
            }
        };
        return Batch.run(List.of(job), request, console);
    }
}
