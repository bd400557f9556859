package org.gfxas.cli;

import java.io.IOException;
import org.gfxas.DeviceCode;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;

/** Writes each code object of each input into a folder. */
final class ExtractCommand implements Command.Action {
    @Override
    public int run(Request request, Console console) throws Failure {
        String name = request.outputFolder();
        if (name == null || request.hasOutput() || request.dependencies().isWanted()) {
            throw new Failure("'gfxas extract' needs --output-dir DIR, and takes no -o or -MD");
        }
        OutputFolder folder = new OutputFolder(name, request, console);
        folder.requireDistinctInputs();
        Gfxas gfxas = request.gfxas();
        return Piece.forEach(request, console, (piece, report) -> {
            DeviceCode code = piece.code();
            if (code == null) {
                // The library tells why this file holds none.
                Input input = piece.opened();
                report.accept(gfxas.contents(
                                input != null ? input : request.inputFiles().open(piece.file()))
                        .result());
                return;
            }
            try {
                Product kind = code.bundle().isPresent() ? Product.CODE_OBJECT : Product.OBJECT;
                folder.write(code.fileStem() + kind.extension(), code.bytes(), report);
            } catch (IOException e) {
                throw Failure.cannot("read", piece.file(), e);
            }
        });
    }
}
