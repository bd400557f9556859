package org.gfxas.cli;

import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Result;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.InputFiles;
import org.gfxas.report.ContainerJson;

/** Prints what each input holds. */
final class InspectCommand implements Command.Action {
    @Override
    public int run(Session session) throws Failure {
        Request request = session.request();
        if (request.namesOutputs()) {
            throw new Failure("'gfxas inspect' prints to standard output, so it takes no -o, --output-dir or -MD");
        }
        Gfxas gfxas = session.gfxas();
        boolean asJson = request.has(Option.JSON_REPORT);
        String firstFile = request.inputs().get(0);
        Piece.Work work = (piece, report) -> {
            Input input = piece.read(session, report);
            if (input == null) {
                return;
            }
            Result result = asJson ? gfxas.inspectAsJson(input) : gfxas.inspect(input);
            boolean succeeded = report.accept(result);
            if (asJson && piece.code() != null) {
                report.print(inContainer(piece, succeeded ? result.text() : "null"));
            } else if (succeeded) {
                report.print(asJson || (piece.index() == 0 && piece.file().equals(firstFile)) ? "" : "\n");
                report.print(result.bytes());
            }
        };
        return new PieceJobs(session, work, null).runOnInputs();
    }

    private static String inContainer(Piece piece, String json) {
        return (piece.index() == 0 ? ContainerJson.opening(InputFiles.nameInMessages(piece.file())) : "")
                + ContainerJson.item(json, piece.index() == 0)
                + (piece.index() == piece.count() - 1 ? ContainerJson.CLOSING : "");
    }
}
