package org.gfxas.cli;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Every file that one command writes. Each is written to a draft first, and the drafts take their names when all jobs
 * are done. Only then is it known what the command reads: in {@code --raw-text --output-dir . a.s b.s}, the second
 * source may include the {@code a.bin} that the first would replace.
 */
final class OutputFiles {
    private final Console console;
    private final InputFiles inputs;
    private final Drafts drafts;
    private final List<List<Draft>> draftsOfJobs = Collections.synchronizedList(new ArrayList<>());

    /** What a job has made, and where it goes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Content(Destination destination, byte[] bytes) {}

    private record Draft(File file, Destination destination) {}

    OutputFiles(Console console, InputFiles inputs) {
        this.console = console;
        this.inputs = inputs;
        drafts = console.caller().drafts();
    }

    /** Fails if the output would take the place of a file that the command is known to read. */
    void refuseToReplaceInput(Destination output) throws Failure {
        String input = output.identity() == null ? null : inputs.describe(output.identity());
        if (input != null) {
            throw new Failure("the output would replace " + input + "; give it another name");
        }
    }

    /** Takes all the outputs of one job. If one cannot be written, no file is replaced by the others. */
    void write(List<Content> outputs, Report report) throws Failure {
        for (Content output : outputs) {
            refuseToReplaceInput(output.destination());
        }
        List<Draft> made = new ArrayList<>();
        try {
            for (Content output : outputs) {
                write(output.destination(), output.bytes(), made, report);
            }
        } catch (Failure | RuntimeException | VirtualMachineError problem) {
            discard(made);
            throw problem;
        }
        draftsOfJobs.add(made);
    }

    /** Gives the drafts their names, and leaves none behind. */
    void commit(Report report) {
        for (List<Draft> job : draftsOfJobs) {
            try {
                for (Draft draft : job) {
                    refuseToReplaceInput(draft.destination());
                }
                for (Draft draft : job) {
                    rename(draft);
                }
            } catch (Failure problem) {
                report.fail(problem);
                discard(job);
            }
        }
    }

    private void write(Destination destination, byte[] bytes, List<Draft> made, Report report) throws Failure {
        try {
            switch (destination.way()) {
                case STANDARD_OUTPUT -> report.print(bytes);
                case STANDARD_ERROR -> report.printToStandardError(bytes);
                case OVERWRITE -> fill(destination.path().toFile(), bytes, false);
                case APPEND -> fill(destination.path().toFile(), bytes, true);
                case REPLACE -> {
                    File draft = drafts.create(destination.path());
                    made.add(new Draft(draft, destination));
                    fill(draft, bytes, false);
                }
            }
        } catch (IOException e) {
            throw Failure.cannot("write", destination.name(), e);
        }
    }

    private void rename(Draft draft) throws Failure {
        try {
            // Once the caller has been interrupted, a newer build may have written this file.
            console.caller().requireWaiting();
            drafts.rename(draft.file(), draft.destination().path());
        } catch (IOException e) {
            throw Failure.cannot("write", draft.destination().name(), e);
        }
    }

    private void discard(List<Draft> job) {
        for (Draft draft : job) {
            drafts.discard(draft.file());
        }
    }

    private static void fill(File file, byte[] bytes, boolean append) throws IOException {
        try (OutputStream stream = new FileOutputStream(file, append)) {
            stream.write(bytes);
        }
    }
}
