package org.gfxas.cli;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Result;
import org.gfxas.cli.files.Destination;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.gfxas.cli.files.OutputFiles;
import org.gfxas.text.Printable;

/** Prints the source of one code object of each file, or writes that of every code object into a folder. */
final class DisassembleCommand implements Command.Action {
    @Override
    public int run(Session session) throws Failure {
        Request request = session.request();
        List<String> inputs = request.inputs();
        String folder = request.outputFolder();
        if (request.dependencies().isWanted()) {
            throw new Failure("'gfxas disassemble' takes no -MD");
        } else if (request.hasOutput() && (folder != null || inputs.size() > 1)) {
            throw new Failure("-o names one file; for a source of each input, use --output-dir DIR alone");
        }
        request.options().showEncoding(request.has(Option.LIST));
        Gfxas gfxas = session.gfxas();
        if (folder != null) {
            return intoFolder(gfxas, new OutputFolder(folder, session), session);
        }
        Destination output = session.outputFiles().destination(request.outputOr(FileNames.STANDARD_STREAM));
        List<Job> jobs = new ArrayList<>();
        for (String input : inputs) {
            session.inputFiles().announce(input);
            jobs.add(report -> {
                Result result = disassemble(gfxas, session.inputFiles().open(input), request);
                session.inputFiles().rememberPacks(result.includedFiles());
                if (report.accept(result)) {
                    report.print(inputs.size() > 1 ? "// " + Printable.whole(input) + "\n" : "");
                    report.write(List.of(OutputFiles.Content.of(output, result.bytes())));
                }
            });
        }
        return Batch.run(jobs, session);
    }

    private static int intoFolder(Gfxas gfxas, OutputFolder folder, Session session) throws Failure {
        Request request = session.request();
        folder.requireDistinctInputs();
        Piece.Work onCode = (piece, report) -> {
            Input input = piece.read(session, report);
            Result result = input == null ? null : disassemble(gfxas, input, request);
            if (result != null && report.accept(result)) {
                folder.write(piece.stem() + ".s", result.bytes(), report);
            }
        };
        Piece.Work onOtherEntry = (piece, report) -> {
            if (!request.isQuiet()) {
                report.warn(Printable.whole(String.valueOf(piece.code()))
                        + " is no code object, and gets no source; 'gfxas extract' writes it as it is");
            }
        };
        return new PieceJobs(session, onCode, onOtherEntry).runOnInputs();
    }

    private static Result disassemble(Gfxas gfxas, Input input, Request request) {
        return request.has(Option.RAW_TEXT) ? gfxas.disassembleMachineCode(input) : gfxas.disassemble(input);
    }
}
