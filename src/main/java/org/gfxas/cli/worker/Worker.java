package org.gfxas.cli.worker;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.gfxas.text.Json;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Answers each request with one line. Requests with ids run at once, and are answered as they end.
 *
 * <pre>
 * {"arguments": ["-mcpu=gfx942", "k.s", "-o", "k.hsaco"], "requestId": 7}
 * {"exitCode":0,"output":"","requestId":7}
 * </pre>
 */
public final class Worker {
    /** Reading goes on while so many wait, so that a client which writes them all before it reads is not held up. */
    private static final int MOST_UNANSWERED = 1 << 16;

    private static final int FAILED = 2;

    private final Runner runner;
    private final OutputStream out;
    private final Semaphore room = new Semaphore(MOST_UNANSWERED);
    private volatile @Nullable Throwable lostAnswer;

    /** Runs a command, in a folder below the worker's own if one is named, and returns its exit status. */
    public interface Runner {
        int run(List<String> arguments, String folder, OutputStream output);
    }

    public Worker(Runner runner, OutputStream out) {
        this.runner = runner;
        this.out = out;
    }

    /** Returns at the end of the input, or throws; either way, once every request that it has read is answered. */
    public void serve(InputStream in, int threads) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (JsonParser json = new JsonFactory().createParser(in)) {
            for (WorkRequest next = WorkRequest.read(json);
                    next != null && lostAnswer == null;
                    next = WorkRequest.read(json)) {
                start(next, pool);
            }
        } catch (JsonProcessingException e) {
            // Nothing tells where the next request would begin.
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new IOException("line " + line + " is no work request: " + e.getOriginalMessage(), e);
        } finally {
            room.acquireUninterruptibly(MOST_UNANSWERED);
            pool.shutdown();
        }
        Throwable lost = lostAnswer;
        if (lost != null) {
            throw lost instanceof IOException failure ? failure : new IOException(lost);
        }
    }

    /** The protocol lets a worker finish a request that is cancelled, and the cancelling one gets no answer of its own. */
    private void start(WorkRequest request, ExecutorService pool) {
        if (request.cancels()) {
            return;
        }
        int permits = request.id() == 0 ? MOST_UNANSWERED : 1;
        room.acquireUninterruptibly(permits);
        Runnable work = () -> {
            try {
                send(answer(request));
            } catch (Throwable problem) {
                hangUp(problem);
            } finally {
                room.release(permits);
            }
        };
        try {
            pool.execute(work);
        } catch (OutOfMemoryError noThread) {
            work.run();
        }
    }

    private byte[] answer(WorkRequest request) {
        try {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            int status = runner.run(request.arguments(), request.sandbox(), output);
            return line(request, status, Utf8.decode(output.toByteArray()));
        } catch (RuntimeException | Error problem) {
            return line(request, FAILED, "gfxas: error: the worker cannot answer: " + problem + "\n");
        }
    }

    private static byte[] line(WorkRequest request, int status, String output) {
        Map<String, Object> response = new LinkedHashMap<>();
        response.put("exitCode", status);
        response.put("output", output);
        response.put("requestId", request.id());
        return Utf8.encode(Json.compact(response));
    }

    private synchronized void send(byte[] line) throws IOException {
        out.write(line);
        out.flush();
    }

    /** The client would wait for ever for the lost answer, and the worker for its next request. */
    private synchronized void hangUp(Throwable problem) {
        if (lostAnswer == null) {
            lostAnswer = problem;
            try {
                out.close();
            } catch (IOException e) {
                problem.addSuppressed(e);
            }
        }
    }
}
