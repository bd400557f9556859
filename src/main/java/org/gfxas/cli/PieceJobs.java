package org.gfxas.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.Contents;
import org.gfxas.DeviceCode;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FolderWalk;
import org.gfxas.text.DistinctNames;
import org.jspecify.annotations.Nullable;

/** Makes a job of each {@link Piece} of some inputs. It lists all before any runs, so that no name depends on which is done first. */
final class PieceJobs {
    private final Session session;
    private final Gfxas gfxas;
    private final Piece.Work work;
    private final Piece.@Nullable Work onOtherEntry;
    private final List<Job> jobs = new ArrayList<>();
    private final @Nullable DistinctNames stems;

    /** The second work, if any, is for each of the {@link Contents#otherEntries}. */
    PieceJobs(Session session, Piece.Work work, Piece.@Nullable Work onOtherEntry) throws Failure {
        this.session = session;
        this.work = work;
        this.onOtherEntry = onOtherEntry;
        gfxas = session.gfxas();
        stems = session.request().outputFolder() == null ? null : new DistinctNames();
    }

    /** Works on every input of the command line. */
    int runOnInputs() throws Failure {
        for (String file : session.request().inputs()) {
            add(file, false);
        }
        return run();
    }

    /** Returns the worst exit status. Messages come in the order of the inputs. */
    int run() {
        return Batch.run(jobs, session);
    }

    void addFileOrFolder(String name) throws Failure {
        Path folder = session.inputFiles().asFolder(name);
        if (folder == null) {
            add(name, false);
            return;
        } else if (session.request().has(Option.KERNEL) || session.request().has(Option.BUNDLE_NUMBER)) {
            throw new Failure("--kernel and --bundle-number choose within a file, but '" + name + "' is a folder");
        }
        int before = jobs.size();
        FolderWalk walk = new FolderWalk(name, folder);
        for (Failure problem : walk.failures()) {
            jobs.add(Job.failing(problem));
        }
        for (String file : walk.binaries()) {
            add(file, true);
        }
        if (jobs.size() == before) {
            jobs.add(Job.failing(new Failure("the folder '" + name + "' holds no code object"
                    + (session.request().has(Option.PROCESSOR) ? " for that target" : "")
                    + "; to check sources, name them")));
        }
    }

    /** A file that was found in a folder is a binary whatever its name, and need not hold code for a GPU. */
    private void add(String file, boolean found) {
        session.inputFiles().announce(file);
        try {
            boolean preprocessed = !found && session.request().preprocessor().takes(file);
            Input input = preprocessed ? null : session.inputFiles().open(file);
            Contents contents = input != null && input.isContainer() ? gfxas.contents(input) : null;
            boolean onlyOthers = contents != null
                    && contents.result().succeeded()
                    && contents.codeObjects().isEmpty();
            if (found && contents != null && (onlyOthers || contents.holdsNone())) {
                return;
            }
            // Given the whole of a container with nothing to work on, the command tells why.
            if (contents == null || (onlyOthers && onOtherEntry == null)) {
                jobs.add(new PieceJob(new Piece(file, input, null, claim(new File(file).getName()), 0, 1), work));
            } else {
                addContents(file, contents);
            }
        } catch (Failure problem) {
            jobs.add(Job.failing(problem));
        }
    }

    private void addContents(String file, Contents contents) throws Failure {
        session.inputFiles().rememberPacks(contents.result().includedFiles());
        if (!contents.result().diagnostics().isEmpty()) {
            jobs.add(Job.telling(contents.result()));
        }
        addEach(file, contents.codeObjects(), work);
        if (onOtherEntry != null) {
            addEach(file, contents.otherEntries(), onOtherEntry);
        }
    }

    private void addEach(String file, List<DeviceCode> all, Piece.Work each) {
        for (int i = 0; i < all.size(); i++) {
            DeviceCode code = all.get(i);
            jobs.add(new PieceJob(new Piece(file, code.input(), code, claim(code.fileStem()), i, all.size()), each));
        }
    }

    private String claim(String stem) {
        return stems == null ? stem : stems.claim(stem);
    }

    private static final class PieceJob implements Job {
        /** Twice the least heap in which rocSPARSE's largest code objects can be checked, for each of their bytes. */
        private static final int HEAP_PER_BYTE = 10;

        private final Piece piece;
        private final Piece.Work work;

        PieceJob(Piece piece, Piece.Work work) {
            this.piece = piece;
            this.work = work;
        }

        @Override
        public void run(Report report) throws Failure {
            if (piece.code() != null) {
                report.turnToContainer(piece.file());
            }
            work.run(piece, report);
        }

        @Override
        public long heap() {
            DeviceCode code = piece.code();
            return code == null ? 0 : HEAP_PER_BYTE * code.size();
        }
    }
}
