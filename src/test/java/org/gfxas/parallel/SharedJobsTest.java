package org.gfxas.parallel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedJobsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void jobsRunOnceOnAsManyThreadsAsAllowed(int count) {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Phaser together = new Phaser(count);
        Runnable job = () -> {
            threads.add(Thread.currentThread());
            together.arriveAndAwaitAdvance();
        };
        SharedJobs.run(Collections.nCopies(4 * count, job), count);
        assertEquals(count, threads.size());
        assertEquals(4, together.getPhase());
    }

    @Test
    void aFailureStartsNoMoreJobs() {
        OutOfMemoryError failure = new OutOfMemoryError();
        AtomicInteger done = new AtomicInteger();
        Runnable failing = () -> {
            throw failure;
        };
        List<Runnable> jobs = List.of(done::incrementAndGet, failing, done::incrementAndGet);
        assertSame(failure, assertThrows(OutOfMemoryError.class, () -> SharedJobs.run(jobs, 1)));
        assertEquals(1, done.get());
    }

    @Test
    void aHelpersFailureReachesTheCaller() {
        Thread caller = Thread.currentThread();
        Phaser together = new Phaser(2);
        Runnable job = () -> {
            together.arriveAndAwaitAdvance();
            if (!Thread.currentThread().equals(caller)) {
                throw new IllegalStateException();
            }
        };
        assertThrows(IllegalStateException.class, () -> SharedJobs.run(List.of(job, job), 2));
    }
}
