package org.gfxas.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/** Independent jobs that the calling thread shares with helpers. Each keeps its own result, so the order of work never shows. */
public final class SharedJobs implements Callable<Boolean> {
    private final List<? extends Runnable> jobs;
    private final AtomicInteger next = new AtomicInteger();

    private SharedJobs(List<? extends Runnable> jobs) {
        this.jobs = jobs;
    }

    /** Returns when no job is running. If one throws, no more are started, and this throws the same. */
    public static void run(List<? extends Runnable> jobs, int threads) {
        SharedJobs shared = new SharedJobs(jobs);
        if (Math.min(threads, jobs.size()) <= 1) {
            shared.call();
            return;
        }
        List<HelperTask<Boolean>> workers = new ArrayList<>();
        for (int i = 0; i < Math.min(threads, jobs.size()); i++) {
            workers.add(new HelperTask<>(shared, i > 0));
        }
        for (HelperTask<Boolean> worker : workers) {
            worker.await();
        }
        for (HelperTask<Boolean> worker : workers) {
            worker.result();
        }
    }

    @Override
    public Boolean call() {
        try {
            for (int job = next.getAndIncrement(); job < jobs.size(); job = next.getAndIncrement()) {
                jobs.get(job).run();
            }
            return true;
        } finally {
            next.set(jobs.size());
        }
    }
}
