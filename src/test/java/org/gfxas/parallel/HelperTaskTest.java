package org.gfxas.parallel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelperTaskTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theWorkRunsOnce(boolean inThread) {
        HelperTask<Integer> task = new HelperTask<>(new AtomicInteger()::incrementAndGet, inThread);
        assertEquals(1, task.result());
        assertEquals(1, task.result());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailureReachesTheCallerAsItself(boolean inThread) {
        OutOfMemoryError failure = new OutOfMemoryError();
        HelperTask<Object> task = new HelperTask<>(
                () -> {
                    throw failure;
                },
                inThread);
        assertSame(failure, assertThrows(OutOfMemoryError.class, task::result));
    }

    @Test
    void anInterruptIsKeptForLater() throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        Thread caller = Thread.currentThread();
        HelperTask<String> task = new HelperTask<>(
                () -> {
                    begun.countDown();
                    while (!isIn(caller, "result")) {
                        Thread.onSpinWait();
                    }
                    return "done";
                },
                true);
        begun.await();
        caller.interrupt();
        assertEquals("done", task.result());
        assertTrue(Thread.interrupted());
    }

    private static boolean isIn(Thread thread, String method) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals(method));
    }
}
