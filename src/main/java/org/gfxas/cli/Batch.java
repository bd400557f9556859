package org.gfxas.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.gfxas.parallel.SharedJobs;
import org.jspecify.annotations.Nullable;

/** Runs jobs on several threads, and delivers their reports in the order of the jobs. */
final class Batch {
    /** How far work may run ahead of delivery, for each thread. This bounds the reports that are held. */
    private static final int LEAD = 16;

    private static final String ERASE_LINE = "\r\033[K";

    private final List<? extends Job> jobs;
    private final Session session;
    private final Console console;
    private final @Nullable Report[] waiting;
    private long heapInUse;
    private int started;
    private int delivered;
    private int status = Report.DONE;

    private Batch(List<? extends Job> jobs, Session session, int threads) {
        this.jobs = jobs;
        this.session = session;
        console = session.console();
        waiting = new Report[threads * LEAD];
    }

    /** Returns the worst exit status. */
    static int run(List<? extends Job> jobs, Session session) {
        if (jobs.size() == 1) {
            return jobs.get(0).attempt(session).deliver();
        }
        int threads = Math.min(jobs.size(), session.request().threads());
        Batch batch = new Batch(jobs, session, threads);
        SharedJobs.run(Collections.<Runnable>nCopies(threads, batch::work), threads);
        return batch.status();
    }

    /** A job's faults go in its report. Any other ends the batch, since the reports behind a lost one could never be delivered. */
    private void work() {
        try {
            for (int index = take(); index < jobs.size(); index = take()) {
                finish(index, jobs.get(index).attempt(session));
            }
        } finally {
            startNoMore();
        }
    }

    private synchronized void startNoMore() {
        started = jobs.size();
        notifyAll();
    }

    private synchronized int take() {
        while (started < jobs.size() && (started - delivered >= waiting.length || !hasHeapFor(jobs.get(started)))) {
            pause();
        }
        if (started == jobs.size()) {
            return started;
        }
        heapInUse += jobs.get(started).heap();
        return started++;
    }

    /** So large jobs run fewer at a time than there are cores. */
    private boolean hasHeapFor(Job job) {
        return heapInUse == 0 || heapInUse + job.heap() <= Runtime.getRuntime().maxMemory() / 2;
    }

    private synchronized void finish(int index, Report report) {
        heapInUse -= jobs.get(index).heap();
        waiting[index % waiting.length] = report;
        for (Report next = waiting[delivered % waiting.length];
                next != null;
                next = waiting[delivered % waiting.length]) {
            waiting[delivered++ % waiting.length] = null;
            showProgress("");
            status = Math.max(status, next.deliver());
            if (delivered < jobs.size()) {
                showProgress("gfxas: " + delivered + " of " + jobs.size() + " files");
            }
        }
        notifyAll();
    }

    private synchronized int status() {
        return status;
    }

    @SuppressWarnings("WaitNotInLoop") // The loops are the callers'.
    private void pause() {
        try {
            wait();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    private void showProgress(String text) {
        if (console.screen() != Console.Screen.NONE && session.request().messageFormat() == MessageFormat.TEXT) {
            try {
                console.err().write((ERASE_LINE + text).getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                status = Report.FAILED;
            }
        }
    }
}
