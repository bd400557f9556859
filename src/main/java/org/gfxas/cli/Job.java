package org.gfxas.cli;

import java.io.IOException;
import org.gfxas.Result;
import org.gfxas.cli.files.Failure;

/** A piece of a command that succeeds or fails alone, such as one file of a batch. */
interface Job {
    void run(Report report) throws Failure;

    /** The bytes of heap that it is known to need. */
    default long heap() {
        return 0;
    }

    /** A job whose work is done, but whose messages must wait their turn. */
    static Job telling(Result result) {
        return report -> report.accept(result);
    }

    static Job failing(Failure problem) {
        return report -> {
            throw problem;
        };
    }

    /** Runs the job, and turns whatever goes wrong into a message. */
    default Report attempt(Session session) {
        Report report = new Report(session);
        try {
            session.console().caller().requireWaiting();
            run(report);
        } catch (IOException gone) {
            report.fail(new Failure(String.valueOf(gone.getMessage())));
        } catch (Throwable problem) {
            report.fail(problem, session.console().caller());
        }
        return report;
    }
}
