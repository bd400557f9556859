package org.gfxas.cli;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.Contents;
import org.gfxas.DeviceCode;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;
import org.jspecify.annotations.Nullable;

/**
 * One input of a command, or one code object inside it. Each is a job, so a single large library keeps every core busy.
 *
 * @param file the input's name on the command line
 * @param opened null for a source that is still to be preprocessed
 * @param code null unless the input is a container
 * @param index among the {@code count} pieces of its file
 */
record Piece(String file, @Nullable Input opened, @Nullable DeviceCode code, int index, int count) {
    /** What a command does with each piece. */
    interface Work {
        void run(Piece piece, Report report) throws Failure;
    }

    /** Returns the worst exit status. Messages come in the order of the inputs. */
    static int forEach(Request request, Console console, Work work) throws Failure {
        Gfxas gfxas = request.gfxas();
        List<Job> jobs = new ArrayList<>();
        for (String file : request.inputs()) {
            request.inputFiles().announce(file);
            addJobs(file, gfxas, request, work, jobs);
        }
        return Batch.run(jobs, request, console);
    }

    private static void addJobs(String file, Gfxas gfxas, Request request, Work work, List<Job> jobs) {
        try {
            Input input = request.preprocessor().takes(file)
                    ? null
                    : request.inputFiles().open(file);
            if (input == null || !input.isContainer()) {
                jobs.add(new PieceJob(new Piece(file, input, null, 0, 1), work));
                return;
            }
            Contents contents = gfxas.contents(input);
            List<DeviceCode> all = contents.codeObjects();
            if (!contents.result().diagnostics().isEmpty()) {
                jobs.add(Job.telling(contents.result()));
            }
            for (int i = 0; i < all.size(); i++) {
                jobs.add(new PieceJob(new Piece(file, all.get(i).input(), all.get(i), i, all.size()), work));
            }
        } catch (Failure problem) {
            jobs.add(Job.failing(problem));
        }
    }

    /** Null if the preprocessor has reported an error. */
    @Nullable
    Input read(Request request, Report report) throws Failure {
        return opened != null ? opened : request.read(file, report, new ArrayList<>());
    }

    private static final class PieceJob extends Job {
        /** Twice the least heap in which rocSPARSE's largest code objects can be checked, for each of their bytes. */
        private static final int HEAP_PER_BYTE = 10;

        private final Piece piece;
        private final Work work;

        PieceJob(Piece piece, Work work) {
            this.piece = piece;
            this.work = work;
        }

        @Override
        void run(Report report) throws Failure {
            work.run(piece, report);
        }

        @Override
        long heap() {
            return piece.code == null ? 0 : HEAP_PER_BYTE * piece.code.size();
        }
    }
}
