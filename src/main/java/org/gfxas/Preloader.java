package org.gfxas;

import org.gfxas.kernel.syntax.WarmUp;

/** Loads, beside the main thread, what it will need at the end of a source. */
final class Preloader implements Runnable {
    private Preloader() {}

    static void start() {
        Thread thread = new Thread(new Preloader(), "gfxas-preload");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        new WarmUp().run();
    }
}
