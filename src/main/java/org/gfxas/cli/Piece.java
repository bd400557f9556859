package org.gfxas.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.Contents;
import org.gfxas.DeviceCode;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;
import org.gfxas.text.DistinctNames;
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

    /** Returns the worst exit status. Messages come in the order of the inputs. */
    static int forEach(Request request, Console console, Work work) throws Failure {
        return forEach(request, console, work, null);
    }

    /** The same, with other work for each of the {@link Contents#otherEntries}. */
    static int forEach(Request request, Console console, Work work, @Nullable Work onOtherEntry) throws Failure {
        PieceJobs all = new PieceJobs(request, work, onOtherEntry);
        for (String file : request.inputs()) {
            request.inputFiles().announce(file);
            try {
                all.add(file);
            } catch (Failure problem) {
                all.jobs.add(Job.failing(problem));
            }
        }
        return Batch.run(all.jobs, request, console);
    }

    /** Null if the preprocessor has reported an error. */
    @Nullable
    Input read(Request request, Report report) throws Failure {
        return opened != null ? opened : request.read(file, report, new ArrayList<>());
    }

    /** Lists all jobs before any runs, so that no name depends on which is done first. */
    private static final class PieceJobs {
        private final Request request;
        private final Gfxas gfxas;
        private final Work work;
        private final @Nullable Work onOtherEntry;
        private final List<Job> jobs = new ArrayList<>();
        private final @Nullable DistinctNames stems;

        PieceJobs(Request request, Work work, @Nullable Work onOtherEntry) throws Failure {
            this.request = request;
            this.work = work;
            this.onOtherEntry = onOtherEntry;
            gfxas = request.gfxas();
            stems = request.outputFolder() == null ? null : new DistinctNames();
        }

        void add(String file) throws Failure {
            Input input = request.preprocessor().takes(file)
                    ? null
                    : request.inputFiles().open(file);
            Contents contents = input != null && input.isContainer() ? gfxas.contents(input) : null;
            // Given the whole of a container with nothing to work on, the command tells why.
            if (contents == null
                    || (contents.result().succeeded() && contents.codeObjects().isEmpty() && onOtherEntry == null)) {
                jobs.add(new PieceJob(new Piece(file, input, null, claim(new File(file).getName()), 0, 1), work));
                return;
            }
            request.inputFiles().rememberPacks(contents.result().includedFiles());
            if (!contents.result().diagnostics().isEmpty()) {
                jobs.add(Job.telling(contents.result()));
            }
            addEach(file, contents.codeObjects(), work);
            if (onOtherEntry != null) {
                addEach(file, contents.otherEntries(), onOtherEntry);
            }
        }

        private void addEach(String file, List<DeviceCode> all, Work each) {
            for (int i = 0; i < all.size(); i++) {
                DeviceCode code = all.get(i);
                jobs.add(
                        new PieceJob(new Piece(file, code.input(), code, claim(code.fileStem()), i, all.size()), each));
            }
        }

        private String claim(String stem) {
            return stems == null ? stem : stems.claim(stem);
        }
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
