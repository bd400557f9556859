package org.gfxas;

import java.util.List;
import org.gfxas.parser.WarmUp;

/** Loads, beside the main thread, what it will need at the end of a source. */
final class Preloader implements Runnable {
    /** The least source that reaches the grammar, the metadata schema, the checks and the linker. */
    private static final String KERNEL = """
            .globl k
            k: s_endpgm
            .rodata
            .amdhsa_kernel k
            .amdhsa_next_free_vgpr 1
            .amdhsa_next_free_sgpr 1
            .end_amdhsa_kernel
            .amdgpu_metadata
            {amdhsa.version: [1, 2], amdhsa.kernels: []}
            .end_amdgpu_metadata
            """;

    private Preloader() {}

    static void start() {
        Thread thread = new Thread(new Preloader(), "gfxas-preload");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        // YAML takes longest to load, so it goes first.
        new WarmUp().run();
        new Run(Options.builder().processor("gfx900").build()).link(List.of(Input.of("preload.s", KERNEL)));
    }
}
