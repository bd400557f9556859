package org.gfxas.parallel;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Work that another thread may do in the meantime. If none has begun when the result is needed, the one who needs it does it. */
public final class HelperTask<T> {
    private final FutureTask<T> task;

    /** Takes whether a thread is worth starting: there is a core for it, and the work is large enough. */
    public HelperTask(Callable<T> work, boolean inThread) {
        task = new FutureTask<>(work);
        if (inThread) {
            try {
                Pool.THREADS.execute(task);
            } catch (OutOfMemoryError noThread) {
                // The one who needs the result does the work.
            }
        }
    }

    /** Throws what the work threw. */
    public T result() {
        try {
            return outcome();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new CompletionException(e.getCause());
        }
    }

    /** Returns when the work has ended, in whatever way. */
    void await() {
        try {
            outcome();
        } catch (ExecutionException e) {
            // It is thrown by result().
        }
    }

    private T outcome() throws ExecutionException {
        task.run();
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException e) {
                    // No other part of an assembly can be interrupted either.
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A thread takes as long to start as a warm JVM takes for a small job, so one that is done waits a little for more. */
    private static final class Pool implements ThreadFactory, Thread.UncaughtExceptionHandler {
        private static final int IDLE_SECONDS = 1;

        static final Executor THREADS = new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), new Pool());

        @Override
        public Thread newThread(Runnable work) {
            Thread thread = new Thread(work, "gfxas-helper");
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler(this);
            return thread;
        }

        /** A task keeps what its work throws. So this thread was idle, and met the end of the heap. Nothing is lost. */
        @Override
        public void uncaughtException(Thread thread, Throwable problem) {}
    }
}
