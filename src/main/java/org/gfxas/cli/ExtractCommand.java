package org.gfxas.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.gfxas.DeviceCode;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;

/** Writes each code object of each input into a folder, and each other entry of its bundles. */
final class ExtractCommand implements Command.Action {
    private static final byte[] SPIR_V = {0x03, 0x02, 0x23, 0x07};

    @Override
    public int run(Session session) throws Failure {
        Request request = session.request();
        String name = request.outputFolder();
        if (name == null || request.hasOutput() || request.dependencies().isWanted()) {
            throw new Failure("'gfxas extract' needs --output-dir DIR, and takes no -o or -MD");
        }
        OutputFolder folder = new OutputFolder(name, session);
        folder.requireDistinctInputs();
        Gfxas gfxas = session.gfxas();
        Piece.Work onCode = (piece, report) -> {
            DeviceCode code = piece.code();
            if (code == null) {
                // The library tells why this file holds none.
                Input input = piece.opened();
                report.accept(gfxas.contents(
                                input != null ? input : session.inputFiles().open(piece.file()))
                        .result());
            } else {
                Product kind = code.bundle().isPresent() ? Product.CODE_OBJECT : Product.OBJECT;
                folder.write(piece.stem() + kind.extension(), bytesOf(piece), report);
            }
        };
        Piece.Work onOtherEntry = (piece, report) -> {
            byte[] bytes = bytesOf(piece);
            boolean isSpirV = Arrays.equals(Arrays.copyOf(bytes, SPIR_V.length), SPIR_V);
            folder.write(piece.stem() + (isSpirV ? ".spv" : ".bin"), bytes, report);
        };
        return new PieceJobs(session, onCode, onOtherEntry).runOnInputs();
    }

    private static byte[] bytesOf(Piece piece) throws Failure {
        try {
            return Objects.requireNonNull(piece.code()).bytes();
        } catch (IOException e) {
            throw Failure.cannot("read", piece.file(), e);
        }
    }
}
