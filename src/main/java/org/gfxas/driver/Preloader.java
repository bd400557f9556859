package org.gfxas.driver;

import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.document.Mapping;
import org.gfxas.document.MessagePackWriter;
import org.gfxas.isa.InstructionSet;

/** Takes the two slowest steps of a start on another thread, while the main one still reads its options. */
public final class Preloader implements Runnable {
    private Preloader() {}

    public static void start() {
        Thread thread = new Thread(new Preloader(), "gfxas-preload");
        thread.setDaemon(true);
        try {
            thread.start();
        } catch (OutOfMemoryError noThread) {
            // Each class is then loaded when it is needed.
        }
    }

    @Override
    public void run() {
        try {
            // The first table, of whatever processor, opens the jar.
            InstructionSet.of("gfx942");
            // The writer links the JVM's first lambda.
            MessagePackWriter.write(new Mapping(List.of(), Message.NOWHERE));
        } catch (RuntimeException | Error problem) {
            // No result depends on this. A command that needs what failed here meets the same fault, and reports it.
        }
    }
}
