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

    private final Runner runner;
    private final OutputStream out;
    private final Semaphore room = new Semaphore(MOST_UNANSWERED);
    private volatile @Nullable IOException lostOutput;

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
                    next != null && lostOutput == null;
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
        if (lostOutput != null) {
            throw lostOutput;
        }
    }

    /** The protocol lets a worker finish a request that is cancelled, and the cancelling one gets no answer of its own. */
    private void start(WorkRequest request, ExecutorService pool) {
        if (request.cancels()) {
            return;
        }
        int permits = request.id() == 0 ? MOST_UNANSWERED : 1;
        room.acquireUninterruptibly(permits);
        pool.execute(() -> {
            try {
                answer(request);
            } catch (IOException e) {
                lostOutput = e;
            } finally {
                room.release(permits);
            }
        });
    }

    private void answer(WorkRequest request) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Map<String, Object> response = new LinkedHashMap<>();
        response.put("exitCode", runner.run(request.arguments(), request.sandbox(), output));
        response.put("output", Utf8.decode(output.toByteArray()));
        response.put("requestId", request.id());
        byte[] line = Utf8.encode(Json.compact(response));
        synchronized (this) {
            out.write(line);
            out.flush();
        }
    }
}
