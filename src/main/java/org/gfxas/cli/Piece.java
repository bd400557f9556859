package org.gfxas.cli;

import java.util.ArrayList;
import org.gfxas.DeviceCode;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;
import org.jspecify.annotations.Nullable;

/**
 * One input of a command, or one code object inside it. Each is a job, so a single large library keeps every core busy.
 *
 * @param file the input's name on the command line
 * @param opened null for a source that is still to be preprocessed
 * @param code null unless the input is a container
 * @param stem what to name a file after that is made from it; with {@code --output-dir}, no other piece has it
 * @param index among the {@code count} pieces of its file
 */
record Piece(String file, @Nullable Input opened, @Nullable DeviceCode code, String stem, int index, int count) {
    /** What a command does with each piece. */
    interface Work {
        void run(Piece piece, Report report) throws Failure;
    }

    /** Null if the preprocessor has reported an error. */
    @Nullable
    Input read(Session session, Report report) throws Failure {
        return opened != null ? opened : session.read(file, report, new ArrayList<>());
    }
}
