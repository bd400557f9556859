package org.gfxas.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.Diagnostic;
import org.gfxas.Result;
import org.gfxas.cli.files.Caller;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.OutputFiles;
import org.jspecify.annotations.Nullable;

/** All that one job has to say, and its exit status. It is held back so that jobs running at once do not mix their words. */
final class Report {
    static final int DONE = 0;
    static final int INPUT_HAS_ERRORS = 1;
    static final int FAILED = 2;

    private static final int MOST_ERRORS_ON_SCREEN = 20;

    private final Session session;
    private final Request request;
    private final StringBuilder messages = new StringBuilder();
    private @Nullable TextMessages textMessages;

    /** The messages for the {@link MessageLog}, where they are not text. */
    private final List<Diagnostic> forLog = new ArrayList<>();

    private @Nullable String container;

    /** Whether there was an error that is no finding. */
    private boolean failed;

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream outputToStandardError = new ByteArrayOutputStream();
    private int status = DONE;

    /** While one source is built for several targets: the current one, and what has been said of the others. */
    private String target = "";

    private final Set<List<Object>> told = new HashSet<>();

    Report(Session session) {
        this.session = session;
        request = session.request();
    }

    /** Takes a result's messages and printed lines, and tells whether it has an output. */
    boolean accept(Result result) {
        session.baselines().record(result);
        boolean limited =
                session.console().screen() != Console.Screen.NONE && request.messageFormat() == MessageFormat.TEXT;
        int errors = 0;
        for (Diagnostic diagnostic : result.diagnostics()) {
            if (isOnlyCounted(diagnostic)) {
                continue;
            }
            errors += diagnostic.isError() ? 1 : 0;
            if (!limited || errors <= MOST_ERRORS_ON_SCREEN) {
                tell(diagnostic);
            }
        }
        if (limited && errors > MOST_ERRORS_ON_SCREEN) {
            messages.append("gfxas: note: " + MOST_ERRORS_ON_SCREEN + " of " + errors
                    + " errors shown; send the messages to a file or a pipe to see them all\n");
        }
        print(request.has(Option.SUMMARY) ? "" : result.printed());
        status = Math.max(status, result.succeeded() ? DONE : INPUT_HAS_ERRORS);
        return result.succeeded();
    }

    /** From now on a message is told only if it is new, with a note that names this target. */
    void turnToTarget(String id) {
        target = id;
    }

    /** From now on the messages are about a code object in this file. */
    void turnToContainer(String file) {
        container = file;
    }

    void warn(String text) {
        add(unplaced(Diagnostic.Severity.WARNING, text));
    }

    void add(Diagnostic diagnostic) {
        tell(diagnostic);
        status = Math.max(status, diagnostic.isError() ? INPUT_HAS_ERRORS : DONE);
    }

    void print(String text) {
        print(text.getBytes(StandardCharsets.UTF_8));
    }

    void print(byte[] bytes) {
        output.writeBytes(bytes);
    }

    /** Has a job's outputs written. Those for a standard stream are held back with the rest. */
    void write(List<OutputFiles.Content> outputs) throws Failure {
        session.outputFiles().write(outputs, output, outputToStandardError);
    }

    void fail(Throwable problem) {
        add(unplaced(Diagnostic.Severity.ERROR, describe(problem)));
        status = FAILED;
    }

    /** A server's heap and classes are shared, and an {@link Error} may be another command's doing. So its caller tries alone. */
    void fail(Throwable problem, Caller caller) {
        if (problem instanceof Error) {
            try {
                caller.moveToOwnProcess();
            } catch (IOException handedOver) {
                problem.addSuppressed(handedOver);
            }
        }
        fail(problem);
    }

    /** Writes everything out and returns the exit status. */
    int deliver() {
        Console console = session.console();
        try {
            if (output.size() > 0) {
                output.writeTo(console.out());
            }
        } catch (IOException e) {
            fail(Failure.cannot("write", "<stdout>", e));
        }
        if (failed) {
            session.log().countFailedJob();
        }
        if (!forLog.isEmpty()) {
            messages.append(session.log().add(forLog, container, request.messageFormat()));
        }
        try {
            if (messages.length() > 0) {
                console.err().write(messages.toString().getBytes(StandardCharsets.UTF_8));
            }
            if (outputToStandardError.size() > 0) {
                outputToStandardError.writeTo(console.err());
            }
        } catch (IOException e) {
            // With nowhere to say so, the status must tell.
            return FAILED;
        }
        return status;
    }

    /** A summary takes the place of the findings, except in a log, which would look clean without them. */
    private boolean isOnlyCounted(Diagnostic diagnostic) {
        return request.has(Option.SUMMARY)
                && diagnostic.check().isPresent()
                && request.messageFormat() != MessageFormat.SARIF;
    }

    private void tell(Diagnostic found) {
        failed |= found.isError() && found.check().isEmpty();
        // The offset of one line differs between targets, so it is left out.
        if (!target.isEmpty() && !told.add(List.of(found.toString(), found.notes()))) {
            return;
        }
        Diagnostic diagnostic = target.isEmpty() ? found : withTarget(found);
        if (request.messageFormat() != MessageFormat.TEXT) {
            forLog.add(diagnostic);
        } else {
            textMessages = textMessages != null
                    ? textMessages
                    : new TextMessages(
                            messages, request.wantsColour(session.console().screen()));
            textMessages.append(diagnostic);
        }
    }

    private Diagnostic withTarget(Diagnostic plain) {
        List<Diagnostic.Note> notes = new ArrayList<>(plain.notes());
        notes.add(new Diagnostic.Note(Optional.empty(), "in the build for " + target));
        return plain.with(notes, plain.fixes());
    }

    private static Diagnostic unplaced(Diagnostic.Severity severity, String text) {
        return Diagnostic.of(severity, Optional.empty(), text);
    }

    private static String describe(Throwable problem) {
        if (problem instanceof Failure) {
            return String.valueOf(problem.getMessage());
        }
        if (problem instanceof InvalidPathException path) {
            return "cannot use '" + path.getInput() + "' as a file name: " + path.getReason();
        }
        if (problem instanceof OutOfMemoryError) {
            return "out of memory, with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB; allow more, as in GFXAS_JAVA_OPTIONS=-Xmx8g, or run fewer jobs with -j";
        }
        if (problem instanceof LinkageError) {
            return "cannot load a part of gfxas; its installation may be damaged: " + problem
                    + (problem.getCause() != null ? ", caused by " + problem.getCause() : "");
        }
        String origin = "";
        for (StackTraceElement frame : problem.getStackTrace()) {
            if (origin.isEmpty() && frame.getClassName().startsWith("org.gfxas.")) {
                origin = " in " + frame;
            }
        }
        return "internal error, a fault of gfxas and not of the input: " + problem + origin;
    }
}
