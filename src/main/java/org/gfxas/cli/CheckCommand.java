package org.gfxas.cli;

import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;

/** Runs the checks on each input, and writes nothing. */
final class CheckCommand implements Command.Action {
    @Override
    public int run(Request request, Console console) throws Failure {
        if (request.namesOutputs()) {
            throw new Failure("'gfxas check' writes no files, so it takes no -o, --output-dir or -MD");
        }
        Gfxas gfxas = request.gfxas();
        return Piece.forEach(request, console, new Piece.Work() {
            @Override
            public void run(Piece piece, Report report) throws Failure {
                Input input = piece.read(request, report);
                if (input != null) {
                    report.accept(gfxas.check(input));
                }
            }
        });
    }
}
