package org.gfxas.cli;

import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Result;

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
        String output = request.outputOr(Job.STANDARD_STREAM);
        BuildCommand.refuseToReplace(input, output, console.folder());
        Gfxas gfxas = request.gfxas();
        Job job = new Job() {
            @Override
            void run(Console jobConsole, Report report) throws Failure {
                Result result = gfxas.disassemble(read(input, jobConsole));
                if (report.accept(result)) {
                    OutputFile.write(output, result.bytes(), jobConsole, report);
                }
            }
        };
        return Batch.run(List.of(job), request, console);
    }
}
