package org.gfxas.cli;

import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Result;
import org.gfxas.cli.files.Failure;

/** Runs the checks on each input and on the binaries of each folder, and builds nothing. */
final class CheckCommand implements Command.Action {
    @Override
    public int run(Session session) throws Failure {
        Request request = session.request();
        if (request.namesOutputs()) {
            throw new Failure("'gfxas check' writes no files from its inputs, so it takes no -o, --output-dir or -MD");
        }
        Gfxas gfxas = session.gfxas();
        Summary summary = request.has(Option.SUMMARY) ? new Summary() : null;
        Piece.Work work = (piece, report) -> {
            Input input = piece.read(session, report);
            Result result = input == null ? null : gfxas.check(input);
            if (result != null) {
                report.accept(result);
            }
            if (result != null && summary != null) {
                summary.add(result);
            }
        };
        PieceJobs jobs = new PieceJobs(session, work, null);
        for (String input : request.inputs()) {
            jobs.addFileOrFolder(input);
        }
        int status = jobs.run();
        if (summary == null) {
            return status;
        }
        Report total = new Report(session);
        total.print(summary.text(session.log().failedJobs()));
        return Math.max(status, total.deliver());
    }
}
