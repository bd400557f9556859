package org.gfxas.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.gfxas.Input;

/** A piece of a command that succeeds or fails alone, such as one file of a batch. */
abstract class Job {
    /** The name that stands for standard input or output. */
    static final String STANDARD_STREAM = "-";

    abstract void run(Console console, Report report) throws Failure;

    /** Runs the job, and turns whatever goes wrong into a message. */
    final Report attempt(Console console, Request request) {
        Report report = new Report(console.screen(), request);
        try {
            run(console, report);
        } catch (Failure | RuntimeException | VirtualMachineError problem) {
            report.fail(problem);
        }
        return report;
    }

    static Input read(String name, Console console) throws Failure {
        try {
            if (name.equals(STANDARD_STREAM)) {
                return Input.read("<stdin>", console.in());
            }
            try (InputStream file =
                    new FileInputStream(console.folder().resolve(name).toFile())) {
                return Input.read(name, file);
            }
        } catch (IOException e) {
            throw Failure.cannot("read", name, e);
        }
    }
}
