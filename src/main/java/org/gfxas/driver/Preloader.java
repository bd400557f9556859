package org.gfxas.driver;

import java.util.List;
import org.gfxas.assemble.Settings;
import org.gfxas.assemble.source.FileLoader;
import org.gfxas.kernel.Launch;
import org.gfxas.link.LinkOptions;
import org.gfxas.parser.WarmUp;
import org.gfxas.target.TargetRequest;
import org.gfxas.text.Utf8;

/** Loads, beside the main thread, what it will need at the end of a source. */
public final class Preloader implements Runnable {
    /** The least source that reaches the grammar, the metadata schema, the checks and the linker. */
    private static final String KERNEL = """
            .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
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
            buildSample();
        } catch (RuntimeException | Error problem) {
            // No result depends on this. A command that needs what failed here meets the same fault, and reports it.
        }
    }

    private static void buildSample() {
        // YAML takes longest to load, so it goes first.
        WarmUp.run();

        new Run(new Configuration(
                        Settings.of(TargetRequest.OPEN),
                        FileLoader.NONE,
                        LinkOptions.DEFAULT,
                        Policy.DEFAULT,
                        Triage.NONE,
                        false,
                        false,
                        Launch.UNKNOWN,
                        BinaryOptions.DEFAULT))
                .link(List.of(InputFile.of("preload.s", Utf8.encode(KERNEL))));
    }
}
