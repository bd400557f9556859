package org.gfxas.cli;

import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Result;
import org.gfxas.cli.files.Destination;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.gfxas.cli.files.OutputFiles;

/** Prints the source of one file, or writes it where {@code -o} says. */
final class DisassembleCommand implements Command.Action {
    @Override
    public int run(Request request, Console console) throws Failure {
        List<String> inputs = request.inputs();
        if (inputs.size() > 1) {
            throw new Failure("'gfxas disassemble' takes one file, but " + inputs.size() + " are given");
        }
        if (request.outputFolder() != null || request.dependencies().isWanted()) {
            throw new Failure("'gfxas disassemble' takes no --output-dir or -MD; name its output with -o");
        }
        String input = inputs.get(0);
        Destination output = request.outputFiles().destination(request.outputOr(FileNames.STANDARD_STREAM));
        request.inputFiles().announce(input);
        Gfxas gfxas = request.gfxas();
        Job job = new Job() {
            @Override
            void run(Report report) throws Failure {
                Result result = gfxas.disassemble(request.inputFiles().read(input));
                if (report.accept(result)) {
                    report.write(List.of(new OutputFiles.Content(output, result.bytes())));
                }
            }
        };
        return Batch.run(List.of(job), request, console);
    }
}
